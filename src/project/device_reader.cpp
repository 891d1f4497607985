#include "base/text.h"
#include "project/entry_readers.h"

#include <QRegularExpression>

namespace slipway {
namespace {

constexpr int highestPort = 65535;

int readAdbServerPort(const Field &field)
{
    constexpr int usualPort = 5037;
    if (field.isMap() || field.isList() || !parseSwitch(field.text()))
        return field.integer(1, highestPort).value_or(0);
    return field.toggle().value_or(false) ? usualPort : 0;
}

QString readWorkFolder(const Field &field)
{
    const QString folder = field.text();
    if (folder.contains(u':') || folder.contains(u';')) {
        field.report(
            Tr::tr("a loader cannot find libraries in a folder with `:` or `;` in its path"),
            Tr::tr("choose another folder"));
    }
    return folder;
}

void checkDeviceName(const Field &entry)
{
    const QStringList reserved{u"host"_s, u"all"_s, u"random"_s};
    if (reserved.contains(entry.name(), Qt::CaseInsensitive) || entry.name().contains(u',')) {
        entry.report(Tr::tr("`--devices` could not tell this name apart"),
                     Tr::tr("choose one without a comma, and not `host`, `all` or `random`"));
    }
}

} // namespace

void checkSshDestination(const Field &field, const QString &destination)
{
    static const QRegularExpression notOneWord(uR"((\A|@)-|\s)"_s);
    static const QRegularExpression withPort(uR"(\A[^:]+:[0-9]+\z)"_s);
    if (destination.contains(notOneWord)) {
        field.report(Tr::tr("`%1` is not an ssh destination").arg(excerptOf(destination)),
                     Tr::tr("write `user@host`, or an alias from the ssh config"));
    } else if (destination.contains(withPort)) {
        field.report(Tr::tr("ssh would take the port for part of the host's name"),
                     Tr::tr("give it as `port: %1`").arg(destination.section(u':', 1)));
    }
}

DeviceEntry readDeviceEntry(const Field &entry)
{
    checkDeviceName(entry);
    Fields fields(entry);
    const Field ssh = fields["ssh"].required(u"user@host"_s);
    DeviceEntry device{.name = entry.name(),
                       .line = entry.line(),
                       .ssh = ssh.text(),
                       .port = fields["port"].integer(1, highestPort).value_or(0),
                       .identity = fields["identity"].path(),
                       .sshConfig = fields["ssh_config"].path(),
                       .workdir = readWorkFolder(fields["workdir"]),
                       .launcher = fields["launcher"].words(),
                       .adbServerPort = readAdbServerPort(fields["adb_server"])};
    checkSshDestination(ssh, device.ssh);
    return device;
}

} // namespace slipway
