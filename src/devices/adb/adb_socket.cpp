#include "devices/adb/adb_socket.h"

#include "base/text.h"
#include "devices/shell/shell_device.h"

#include <QLocalSocket>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace slipway {

template <typename Socket, typename Connect>
Result<> AdbSocket::open(Connect connect)
{
    auto *socket = new Socket;
    m_io.reset(socket);
    m_flush = [socket] {
        socket->flush();
    };
    m_wakeOnState = [socket](Waiter &waiter) {
        waiter.wakeOn(socket, &Socket::stateChanged);
    };
    QObject::connect(socket, &Socket::stateChanged,
                     [this](auto state) { m_closed = state == Socket::UnconnectedState; });
    wake(m_waiter);
    connect(*socket);
    m_closed = socket->state() == Socket::UnconnectedState;
    const Result<> connected = wait([socket] { return socket->state() == Socket::ConnectedState; },
                                    std::chrono::seconds(10));
    if (!connected && m_closed)
        return fail(ErrorKind::Unavailable, socket->errorString());
    return connected;
}

Result<> AdbSocket::connectToPort(const QString &host, quint16 port)
{
    SLIPWAY_TRY(open<QTcpSocket>([&](QTcpSocket &socket) {
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.connectToHost(host, port);
    }));
    static_cast<QTcpSocket &>(*m_io).setSocketOption(QTcpSocket::LowDelayOption, 1);
    return {};
}

Result<> AdbSocket::connectToFile(const QString &path)
{
    return open<QLocalSocket>([&](QLocalSocket &socket) { socket.connectToServer(path); });
}

Result<> AdbSocket::request(const QString &service)
{
    const QByteArray text = service.toUtf8();
    if (text.size() > 0xffff)
        return fail(ErrorKind::BadInput, Tr::tr("The request is too long for adb."));
    SLIPWAY_TRY(write(QByteArray::number(text.size(), 16).rightJustified(4, '0') + text));
    SLIPWAY_ASSIGN(const QByteArray status, read(4));
    if (status == "OKAY")
        return {};
    if (status != "FAIL")
        return fail(ErrorKind::DeviceLost, Tr::tr("What answers is not an adb server."));
    SLIPWAY_ASSIGN(const QString reason, readAnswer());
    return fail(ErrorKind::DeviceLost, reason);
}

Result<QString> AdbSocket::readAnswer()
{
    SLIPWAY_ASSIGN(const QByteArray digits, read(4));
    bool isNumber = false;
    const ushort size = digits.toUShort(&isNumber, 16);
    if (!isNumber)
        return fail(ErrorKind::DeviceLost, Tr::tr("What answers is not an adb server."));
    SLIPWAY_ASSIGN(const QByteArray answer, read(size));
    return QString::fromUtf8(answer);
}

Result<QByteArray> AdbSocket::read(qint64 size)
{
    if (size == 0)
        return QByteArray();
    SLIPWAY_TRY(wait([&] { return m_io->bytesAvailable() >= size; }, ShellDevice::patience));
    return m_io->read(size);
}

Result<> AdbSocket::write(const QByteArray &bytes)
{
    if (!m_closed) {
        m_io->write(bytes);
        m_flush();
    }
    return wait([&] { return !m_closed && m_io->bytesToWrite() == 0; }, ShellDevice::patience);
}

Result<> AdbSocket::waitForData()
{
    return wait([&] { return m_io->bytesAvailable() > 0; }, Duration::zero());
}

void AdbSocket::wake(Waiter &waiter) const
{
    waiter.wakeOn(m_io.get(), &QIODevice::readyRead);
    waiter.wakeOn(m_io.get(), &QIODevice::bytesWritten);
    m_wakeOnState(waiter);
}

Result<> AdbSocket::wait(const std::function<bool()> &ready, Duration limit)
{
    const Waiter::Outcome outcome =
        m_waiter.until([&] { return m_closed || ready(); }, deadlineAfter(limit));
    if (outcome == Waiter::Outcome::Cancelled)
        return cancelled();
    if (ready())
        return {};
    return fail(ErrorKind::DeviceLost, m_closed ? Tr::tr("The adb server closed the connection.")
                                                : Tr::tr("No answer came through the adb server."));
}

} // namespace slipway
