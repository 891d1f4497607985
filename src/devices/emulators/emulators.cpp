#include "devices/emulators/emulators.h"

#include "base/installation.h"
#include "base/process.h"
#include "base/text.h"
#include "base/waiter.h"
#include "devices/discovery.h"
#include "devices/emulators/emulator_console.h"
#include "devices/emulators/platform/detached_process.h"

#include <QProcess>
#include <QScopeGuard>

namespace slipway {
namespace {

constexpr Duration emulatorPoll(500);
constexpr QLatin1StringView emulatorSerialPrefix("emulator-");

/// An emulator that Slipway started, as its record says.
struct StartedEmulator
{
    qint64 pid = 0;
    int port = 0;
};

QString emulatorFile(const QString &name, QLatin1StringView suffix)
{
    return userPath("emulators/"_L1 + safeFileName(name) + suffix);
}

QString emulatorSerial(int port)
{
    return emulatorSerialPrefix + QString::number(port);
}

/// A record proves nothing by itself: the process must live, and the console must have this name.
std::optional<StartedEmulator> startedEmulator(const QString &name, const CancelToken &cancel)
{
    const QString record = readText(emulatorFile(name, ".started"_L1), KiB).value_or(QString());
    const StartedEmulator started{record.section(u' ', 0, 0).toLongLong(),
                                  record.section(u' ', 1).toInt()};
    if (!isProcessRunning(started.pid)
        || askEmulatorConsole(started.port, "avd name", cancel) != name)
        return std::nullopt;
    return started;
}

Result<std::shared_ptr<AdbServer>> serverOfEmulators()
{
    SLIPWAY_ASSIGN(std::shared_ptr<AdbServer> server, AdbServer::configured());
    if (!server || !server->isLocal()) {
        return fail(ErrorKind::Unavailable,
                    Tr::tr("Emulators need the adb server of this computer."),
                    Tr::tr("Unset ADB_SERVER_SOCKET."));
    }
    return server;
}

Result<Emulator> emulatorNamed(const QString &name, const CancelToken &cancel)
{
    SLIPWAY_ASSIGN(const QList<Emulator> emulators, listEmulators(cancel));
    QStringList names;
    for (const Emulator &emulator : emulators) {
        if (emulator.name == name)
            return emulator;
        names << emulator.name;
    }
    return fail(ErrorKind::BadInput, Tr::tr("There is no emulator `%1`.").arg(name),
                names.isEmpty() ? Tr::tr("Make one with `slipway emulators create`.")
                                : suggestionFor(name, names));
}

/// adb answers long before Android is up, and the property is set before packages are served.
bool hasBooted(const std::shared_ptr<AdbServer> &server, const QString &serial,
               const CancelToken &cancel)
{
    QList<AdbTransport> transports = server->transports(cancel).value_or(QList<AdbTransport>());
    transports.removeIf([&](const AdbTransport &transport) { return transport.serial != serial; });
    const DevicePtr device = identifyPhones(server, transports, cancel).value(0).device;
    const Command probe = shellScript(uR"sh([ "$(getprop sys.boot_completed)" = 1 ] &&
        [ "$(getprop init.svc.bootanim)" != running ] && pm path android | grep -q package:)sh"_s);
    return device
           && outputOf(serial, device->run(probe, cancel, {.timeout = std::chrono::seconds(30)}));
}

/// `pid` is zero for an emulator that was running before.
Result<QString> waitForBoot(const QString &name, const QString &serial, qint64 pid,
                            Duration timeout, const Activity &activity)
{
    SLIPWAY_ASSIGN(const auto server, serverOfEmulators());
    const auto failure = [&](const QString &message, const QString &hint) {
        const QByteArray log =
            readFile(emulatorFile(name, ".log"_L1), 16 * MiB).value_or(QByteArray());
        return fail(ErrorKind::Unavailable, message, hint, pid ? tailOf(log) : QString());
    };
    activity.progress(Tr::tr("Booting %1").arg(name), 0, 0);
    const QDeadlineTimer deadline = deadlineAfter(timeout);
    while (!hasBooted(server, serial, activity.cancel)) {
        SLIPWAY_TRY(activity.cancel.sleep(emulatorPoll));
        if (pid && !isProcessRunning(pid)) {
            return failure(
                Tr::tr("The emulator %1 ended before it had booted.").arg(name),
                Tr::tr("`emulator -accel-check` tells whether this computer can run it."));
        }
        if (deadline.hasExpired()) {
            return failure(
                Tr::tr("The emulator %1 did not boot in time.").arg(name),
                Tr::tr("Allow more with --timeout. An image for another processor is very slow."));
        }
    }
    return serial;
}

Result<qint64> launchEmulator(const QString &name, int port)
{
    SLIPWAY_ASSIGN(const QString program, findEmulatorTool(u"emulator"_s));
    const QString log = emulatorFile(name, ".log"_L1);
    SLIPWAY_TRY(writeFile(log, {}));
    QProcess process;
    process.setProgram(program);
    process.setArguments({u"-avd"_s, name, u"-port"_s, QString::number(port), u"-no-window"_s,
                          u"-no-audio"_s, u"-no-boot-anim"_s, u"-no-snapshot"_s, u"-gpu"_s,
                          u"swiftshader_indirect"_s});
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(log, QIODevice::Append);
    process.setStandardErrorFile(log, QIODevice::Append);
    qint64 pid = 0;
    if (!process.startDetached(&pid))
        return fail(ErrorKind::Unavailable,
                    Tr::tr("Cannot start %1: %2").arg(program, process.errorString()));
    return pid;
}

} // namespace

QString Emulator::stateTitle() const
{
    if (serial.isEmpty())
        return Tr::tr("stopped");
    return startedHere ? Tr::tr("running") : Tr::tr("running, started elsewhere");
}

Result<QList<Emulator>> listEmulators(const CancelToken &cancel)
{
    SLIPWAY_ASSIGN(const QString program, findEmulatorTool(u"emulator"_s));
    SLIPWAY_ASSIGN(const QByteArray names, processOutput({program, {u"-list-avds"_s}}, cancel));

    QMap<QString, QString> serials;
    if (const auto server = serverOfEmulators()) {
        for (const AdbTransport &transport :
             (*server)->transports(cancel).value_or(QList<AdbTransport>())) {
            if (!transport.serial.startsWith(emulatorSerialPrefix))
                continue;
            const int port = transport.serial.sliced(emulatorSerialPrefix.size()).toInt();
            if (const auto name = askEmulatorConsole(port, "avd name", cancel))
                serials.insert(*name, transport.serial);
        }
    }

    QList<Emulator> emulators;
    for (const QString &line : QString::fromUtf8(names).split(u'\n')) {
        // Some versions log among the names: `INFO    | Storing crashdata in: ...`.
        const QString name = line.trimmed();
        if (name.isEmpty() || name.contains(u' '))
            continue;
        const auto started = startedEmulator(name, cancel);
        emulators << Emulator{name, started ? emulatorSerial(started->port) : serials.value(name),
                              started.has_value()};
    }
    SLIPWAY_TRY(cancel.check());
    return emulators;
}

Result<QString> startEmulator(const QString &name, const EmulatorStart &how,
                              const Activity &activity)
{
    // The server must be up first, for the emulator announces itself to it.
    SLIPWAY_ASSIGN(const auto server, serverOfEmulators());
    SLIPWAY_ASSIGN(const Emulator emulator, emulatorNamed(name, activity.cancel));
    SLIPWAY_TRY(server->transports(activity.cancel));
    if (!emulator.serial.isEmpty())
        return waitForBoot(name, emulator.serial, 0, how.timeout, activity);

    SLIPWAY_ASSIGN(const EmulatorPort reserved, reserveEmulatorPort(how.port));
    const int port = reserved.number;
    SLIPWAY_ASSIGN(const qint64 pid, launchEmulator(name, port));
    auto abandon = qScopeGuard([pid] {
        if (isProcessRunning(pid))
            endDetachedProcess(pid);
    });
    SLIPWAY_TRY(
        writeFile(emulatorFile(name, ".started"_L1), u"%1 %2"_s.arg(pid).arg(port).toUtf8()));
    SLIPWAY_ASSIGN(QString serial,
                   waitForBoot(name, emulatorSerial(port), pid, how.timeout, activity));
    abandon.dismiss();
    return serial;
}

Result<> stopEmulator(const QString &name, const Activity &activity)
{
    SLIPWAY_ASSIGN(const Emulator emulator, emulatorNamed(name, activity.cancel));
    if (emulator.serial.isEmpty())
        return {};
    const auto started = startedEmulator(name, activity.cancel);
    if (!started) {
        return fail(ErrorKind::Unavailable,
                    Tr::tr("Slipway did not start %1, and leaves it running.").arg(name),
                    Tr::tr("Stop it where it was started, or with `adb -s %1 emu kill`.")
                        .arg(emulator.serial));
    }
    activity.progress(Tr::tr("Stopping %1").arg(name), 0, 0);
    SLIPWAY_TRY(askEmulatorConsole(started->port, "kill", activity.cancel));
    const QDeadlineTimer deadline = deadlineAfter(std::chrono::minutes(1));
    while (isProcessRunning(started->pid)) {
        if (deadline.hasExpired())
            return fail(ErrorKind::TimedOut,
                        Tr::tr("%1 was told to stop, but still runs as process %2.")
                            .arg(name)
                            .arg(started->pid));
        SLIPWAY_TRY(activity.cancel.sleep(emulatorPoll));
    }
    QFile::remove(emulatorFile(name, ".started"_L1));
    return {};
}

} // namespace slipway
