#include "devices/adb/adb_sync.h"

#include "base/text.h"
#include "devices/adb/adb_socket.h"
#include "devices/transfer.h"

#include <QtEndian>

namespace slipway {
namespace {

constexpr qint64 longestSyncData = 64 * KiB;
/// 64 KiB with its header, as adb sends it. With longer pieces, some pushes take twice the time.
constexpr qint64 syncPieceSize = longestSyncData - 8;
constexpr qint64 longestSyncPath = 1024;
constexpr qint64 syncBatchSize = 64 * KiB; ///< A larger one leaves the cache, and is slower.

} // namespace

Result<> AdbSync::push(const QList<Upload> &files, const QString &folder, const Activity &activity)
{
    SLIPWAY_TRY(m_socket.request(u"sync:"_s));
    const Result<> sent = sendFiles(files, folder, activity);
    // A phone that refuses a file says why, and hangs up.
    if (!sent && m_socket.isOpen())
        return sent;
    for (qsizetype answered = 0; answered < files.size(); ++answered) {
        SLIPWAY_ASSIGN(const Reply reply, receive());
        if (reply.kind != "OKAY")
            return pushRefused(m_phone, folder, QString::fromUtf8(reply.body));
    }
    return {};
}

Result<> AdbSync::sendFiles(const QList<Upload> &files, const QString &folder,
                            const Activity &activity)
{
    constexpr int programMode = 0100755;
    constexpr int dataMode = 0100644;
    UploadReader reader(files, activity);
    for (const Upload &file : files) {
        const QByteArray target = QString(folder + u'/' + file.name).toUtf8() + ','
                                  + QByteArray::number(file.executable ? programMode : dataMode);
        if (target.size() > longestSyncPath)
            return pushRefused(m_phone, folder,
                               Tr::tr("%1 is too long a path for adb.").arg(file.name));
        SLIPWAY_TRY(reader.open(file));
        queue("SEND", target.size(), target);
        while (!reader.atEnd()) {
            const qint64 size = std::min(reader.left(), syncPieceSize);
            queue("DATA", size);
            SLIPWAY_TRY(reader.appendTo(m_batch, size));
            if (m_batch.size() >= syncBatchSize)
                SLIPWAY_TRY(flush());
        }
        queue("DONE", reader.modified());
    }
    return flush();
}

Result<> AdbSync::pull(const QString &path, const QString &localPath, const Activity &activity)
{
    const QByteArray source = path.toUtf8();
    IncomingFile file(localPath);
    SLIPWAY_TRY(file.open());
    SLIPWAY_TRY(m_socket.request(u"sync:"_s));
    queue("RECV", source.size(), source);
    SLIPWAY_TRY(flush());
    while (true) {
        SLIPWAY_ASSIGN(const Reply reply, receive());
        if (reply.kind == "DONE")
            return file.finish();
        if (reply.kind != "DATA")
            return pullRefused(m_phone, path, QString::fromUtf8(reply.body));
        SLIPWAY_TRY(file.write(reply.body));
        reportPull(activity, path, file.size());
    }
}

void AdbSync::queue(const char *kind, qint64 number, const QByteArray &body)
{
    QByteArray header = QByteArray(kind).leftJustified(8);
    qToLittleEndian<quint32>(number, header.data() + 4);
    m_batch.append(header).append(body);
}

Result<> AdbSync::flush()
{
    SLIPWAY_TRY(m_socket.write(m_batch));
    // Not clear(): getting fresh memory for every piece costs more than sending it.
    m_batch.resize(0);
    return {};
}

Result<AdbSync::Reply> AdbSync::receive()
{
    SLIPWAY_ASSIGN(const QByteArray header, m_socket.read(8));
    Reply reply{header.first(4)};
    if (reply.kind == "OKAY" || reply.kind == "DONE")
        return reply;
    const auto size = qFromLittleEndian<quint32>(header.constData() + 4);
    if (size > longestSyncData)
        return fail(ErrorKind::DeviceLost, Tr::tr("The phone's answer makes no sense."));
    SLIPWAY_ASSIGN(reply.body, m_socket.read(size));
    return reply;
}

} // namespace slipway
