#include "support/lab.h"

#include "base/process.h"
#include "base/text.h"
#include "support/files.h"

#include <atomic>

namespace slipway::test {
namespace {

template <typename T>
T orEndTests(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().toText()));
    if constexpr (!std::is_void_v<T>)
        return *result;
}

QString labPath(const QString &relative)
{
    if (!qEnvironmentVariableIsSet("LAB_NETNS"))
        qFatal("Run this test inside tests/lab/lab.sh.");
    return qEnvironmentVariable("LAB") + u'/' + relative;
}

int nextLabPort()
{
    static std::atomic<int> port = 6001;
    return port++;
}

/// In a session of its own, since runProcess() would end the server along with its script.
void startLabServer(const QString &script, const QStringList &arguments)
{
    const QStringList words{u"--wait"_s, sourcePath("tests/lab/"_L1 + script)};
    orEndTests(processOutput({u"setsid"_s, words + arguments}, {}));
}

void runLabScript(const QString &script, const QString &argument)
{
    orEndTests(runProcess({u"sh"_s, {u"-c"_s, script, u"sh"_s, argument}}, {}));
}

} // namespace

LabPhone::LabPhone(const Setup &setup) : m_port(nextLabPort()), m_model(setup.model)
{
    QString properties;
    for (const auto &[name, value] : setup.properties.asKeyValueRange())
        properties += name + u'=' + value + u'\n';
    write(u"/system/extra.prop"_s, properties.toUtf8());
    for (const auto &[name, content] : setup.files.asKeyValueRange())
        write(name, content);
    plugIn();
}

LabPhone::~LabPhone()
{
    pullCable();
}

QString LabPhone::serial() const
{
    return u"127.0.0.1:%1"_s.arg(m_port);
}

QString LabPhone::hardwareSerial() const
{
    return u"LAB%1"_s.arg(m_port);
}

QString LabPhone::path(const QString &onPhone) const
{
    return labPath(u"phone-%1"_s.arg(m_port) + onPhone);
}

void LabPhone::write(const QString &onPhone, const QByteArray &content) const
{
    const QString file =
        path(onPhone.startsWith("/proc/"_L1) ? "/proc-files"_L1 + onPhone.sliced(5) : onPhone);
    if (QFileInfo(file).isSymLink())
        QFile::remove(file);
    orEndTests(writeFile(file, content));
    if (content.startsWith("#!"))
        QFile::setPermissions(file, QFile::permissions(file) | QFile::ExeOwner);
}

void LabPhone::freeze() const
{
    runLabScript(uR"(kill -STOP $(cat "$1"))"_s, path(u".pid"_s));
}

void LabPhone::powerOff() const
{
    runLabScript(uR"(kill -KILL $(cat "$1") && rm "$1")"_s, path(u".pid"_s));
}

void LabPhone::pullCable() const
{
    powerOff();
    // Or the server would list it as offline, which a pulled USB phone is not.
    labAdb({u"disconnect"_s, serial()});
}

void LabPhone::plugIn() const
{
    startLabServer(u"phone.sh"_s, {QString::number(m_port), m_model});
    labAdb({u"connect"_s, serial()});
    labAdb({u"-s"_s, serial(), u"wait-for-device"_s});
}

LabBoard::LabBoard(const QString &architecture, const QStringList &traits)
    : m_port(nextLabPort()),
      m_arguments(QStringList{name(), QString::number(m_port), architecture} + traits)
{
    plugIn();
}

LabBoard::~LabBoard()
{
    pullCable();
}

QString LabBoard::name() const
{
    return u"pi%1"_s.arg(m_port);
}

QString LabBoard::configFile()
{
    return labPath(u"ssh_config"_s);
}

QByteArray LabBoard::yaml() const
{
    return u"  %1: {ssh: %1, ssh_config: %2}\n"_s.arg(name(), configFile()).toUtf8();
}

QString LabBoard::path(const QString &relative) const
{
    return labPath(u"board-%1/%2"_s.arg(name(), relative));
}

void LabBoard::pullCable() const
{
    // The server's children and grandchildren serve its connections.
    runLabScript(uR"sh(
        servers() {
            echo "$1"
            for child in $(ps -o pid= --ppid "$1"); do
                case $(cat "/proc/$child/comm") in sshd* | dropbear) servers "$child" ;; esac
            done
        }
        pid=$(cat "$1") && kill -KILL $(servers "$pid") && rm "$1")sh"_s,
                 labPath(u"board-%1.pid"_s.arg(name())));
}

void LabBoard::plugIn() const
{
    startLabServer(u"board.sh"_s, m_arguments);
}

QByteArray labAdb(const QStringList &arguments)
{
    const Command adb{u"adb"_s, arguments, labPath({})};
    return orEndTests(runProcess(adb, {}, {.timeout = std::chrono::minutes(1)})).out;
}

QString compileFor(const QString &triplet, const QByteArray &source, const QString &output,
                   const QStringList &flags)
{
    const QString file = output + ".cpp"_L1;
    orEndTests(writeFile(file, source));
    const QString compiler = triplet.isEmpty() ? u"g++"_s : triplet + "-g++"_L1;
    orEndTests(processOutput({compiler, QStringList{file, u"-o"_s, output} + flags}, {}));
    QFile::remove(file);
    return output;
}

} // namespace slipway::test
