#include "devices/emulators/emulator_console.h"

#include "base/files.h"
#include "base/installation.h"
#include "base/text.h"
#include "base/waiter.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace slipway {
namespace {

constexpr int firstConsolePort = 5554;
constexpr int lastConsolePort = 5682;

/// What comes before the line `OK`.
Result<QString> consoleAnswer(QTcpSocket &socket, int port, const CancelToken &cancel)
{
    static const QRegularExpression end(u"^(OK|KO).*\\n"_s, QRegularExpression::MultilineOption);
    Waiter waiter(cancel);
    waiter.wakeOn(&socket, &QTcpSocket::readyRead);
    waiter.wakeOn(&socket, &QTcpSocket::stateChanged);
    QString text;
    waiter.until(
        [&] {
            text += QString::fromUtf8(socket.readAll());
            return text.contains(end) || text.size() > 64 * KiB
                   || socket.state() == QTcpSocket::UnconnectedState;
        },
        deadlineAfter(std::chrono::seconds(20)));
    SLIPWAY_TRY(cancel.check());
    const auto match = end.match(text);
    if (match.captured(1) != "OK"_L1) {
        return fail(ErrorKind::Unavailable,
                    Tr::tr("The emulator's console on port %1 gave no good answer.").arg(port), {},
                    tailOf(text.toUtf8()));
    }
    return text.left(match.capturedStart()).trimmed();
}

Result<EmulatorPort> reservePort(int port)
{
    if (port < firstConsolePort || port > lastConsolePort || port % 2 != 0) {
        return fail(ErrorKind::BadInput, Tr::tr("An emulator cannot use port %1.").arg(port),
                    Tr::tr("Give an even number from %1 to %2.")
                        .arg(firstConsolePort)
                        .arg(lastConsolePort));
    }
    const auto lock = std::make_shared<QLockFile>(userPath(u"emulators/%1.lock"_s.arg(port)));
    lock->setStaleLockTime(0);
    const bool isOurs = lock->tryLock();
    for (const int each : {port, port + 1}) {
        if (!isOurs || !QTcpServer().listen(QHostAddress::LocalHost, quint16(each))) {
            return fail(ErrorKind::Unavailable, Tr::tr("Port %1 is in use.").arg(each),
                        Tr::tr("Choose another port, or leave the choice to Slipway."));
        }
    }
    return EmulatorPort{port, lock};
}

} // namespace

Result<QString> askEmulatorConsole(int port, const QByteArray &command, const CancelToken &cancel)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, quint16(port));
    SLIPWAY_ASSIGN(const QString greeting, consoleAnswer(socket, port, cancel));
    // The name is told to anyone, so the token goes only to an emulator that is to be commanded.
    if (greeting.contains("Authentication required"_L1) && command != "avd name") {
        SLIPWAY_ASSIGN(const QByteArray token,
                       readFile(QDir::home().filePath(u".emulator_console_auth_token"_s), KiB));
        socket.write("auth " + token.trimmed() + "\r\n");
        SLIPWAY_TRY(consoleAnswer(socket, port, cancel));
    }
    socket.write(command + "\r\n");
    return consoleAnswer(socket, port, cancel);
}

Result<EmulatorPort> reserveEmulatorPort(int wanted)
{
    SLIPWAY_TRY(makeFolder(userPath(u"emulators"_s)));
    if (wanted != 0)
        return reservePort(wanted);
    for (int port = firstConsolePort; port <= lastConsolePort; port += 2) {
        if (Result<EmulatorPort> reserved = reservePort(port))
            return reserved;
    }
    return fail(ErrorKind::Unavailable, Tr::tr("Every port for emulators is in use."),
                Tr::tr("Stop an emulator."));
}

} // namespace slipway
