#include "base/text.h"
#include "devices/device_files.h"
#include "devices/shell/shell_code.h"
#include "devices/shell/shell_device.h"
#include "devices/transfer.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace slipway {
namespace {

constexpr qsizetype mostFilesToSend = 100'000;
constexpr int deepestFolderToPull = 64;

/// `above` holds the real paths of the folders on the way down, so that a loop of links ends.
Result<> gatherUploads(const QFileInfo &file, const QString &name, const QStringList &above,
                       QList<Upload> &uploads)
{
    if (!file.isReadable() || !(file.isFile() || file.isDir())) {
        const QString message = file.exists() ? Tr::tr("%1 is not a file that can be read.")
                                              : Tr::tr("%1 does not exist.");
        return fail(ErrorKind::BadInput, message.arg(QDir::toNativeSeparators(file.filePath())),
                    Tr::tr("Check the path, and the file's permissions."));
    }
    if (uploads.size() >= mostFilesToSend) {
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 holds more than the limit of %L2 files.")
                        .arg(QDir::toNativeSeparators(above.value(0)))
                        .arg(mostFilesToSend),
                    Tr::tr("Name only the files that the program needs."));
    }
    if (file.isFile()) {
        uploads.append({file.absoluteFilePath(), name, file.isExecutable()});
    } else if (const QString real = file.canonicalFilePath(); !above.contains(real)) {
        const QDir folder(file.filePath());
        for (const QFileInfo &child : folder.entryInfoList(
                 QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
            SLIPWAY_TRY(gatherUploads(child, name + u'/' + child.fileName(),
                                      above + QStringList{real}, uploads));
        }
    }
    return {};
}

/// The same on every system, so a name means one file in one folder wherever it is pulled to.
QString harmlessLocalName(const QString &name)
{
    static const QRegularExpression harmful(
        uR"([/\\:*?"<>|\x00-\x1f]|[. ]\z|\A\z|\A(con|prn|aux|nul|com\d|lpt\d)(\.|\z))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(harmful) ? safeFileName(u'_' + name + u'/') : name;
}

Result<> pullFolder(Device &device, const QString &path, const QList<DeviceFile> &files,
                    const QString &localPath, int depth, const Activity &activity)
{
    if (depth > deepestFolderToPull)
        return pullRefused(device.name(), path,
                           Tr::tr("It is nested deeper than %1 folders.").arg(deepestFolderToPull));
    SLIPWAY_TRY(makeFolder(localPath));
    for (const DeviceFile &file : files) {
        const QString from = path + u'/' + file.name;
        const QString to = localPath + u'/' + harmlessLocalName(file.name);
        if (file.isSpecial || (file.isFolder && file.isLink)) {
            activity.log(
                Tr::tr("Left out %1, which is a special file or a link to a folder.").arg(from));
        } else if (file.isFolder) {
            SLIPWAY_ASSIGN(const QList<DeviceFile> inside,
                           listFolder(device, from, activity.cancel));
            SLIPWAY_TRY(pullFolder(device, from, inside, to, depth + 1, activity));
        } else {
            SLIPWAY_TRY(device.pull(from, to, activity));
        }
    }
    return {};
}

} // namespace

Result<QList<Upload>> uploadsOf(const QString &localPath, const QString &name)
{
    QList<Upload> uploads;
    SLIPWAY_TRY(gatherUploads(QFileInfo(localPath), name, {}, uploads));
    return uploads;
}

QString nameToSendAs(const QString &localPath)
{
    return QDir::cleanPath(QFileInfo(localPath).absoluteFilePath()).section(u'/', -1);
}

Result<> pushFiles(Device &device, const QStringList &localPaths, const QString &folder,
                   const Activity &activity)
{
    QList<Upload> uploads;
    for (const QString &path : localPaths) {
        SLIPWAY_ASSIGN(const QList<Upload> found, uploadsOf(path, nameToSendAs(path)));
        uploads += found;
    }
    if (uploads.isEmpty() || device.kind() == DeviceKind::Host)
        return device.push(uploads, folder, activity);

    const QString aside = u".slipway-%1"_s.arg(QRandomGenerator::global()->generate());
    const Result<> sent = device.push(uploads, folder + u'/' + aside, activity);
    if (!sent && sent.error().kind == ErrorKind::DeviceLost)
        return sent;
    QMap<QString, QString> moves;
    for (const Upload &file : std::as_const(uploads))
        moves[file.name] = aside + u'/' + file.name;
    const QString code = u"cd -- %1 || exit; trap 'rm -rf %2' EXIT; set -e\n%3"_s.arg(
        shellQuote(folder), aside, sent ? shellCodeToMove(moves) : QString());
    const Result<QByteArray> moved =
        shellOutput(device, code, pushRefused(device.name(), folder, {}).value().message, {});
    SLIPWAY_TRY(sent);
    SLIPWAY_TRY(moved);
    return {};
}

Result<> pullFiles(Device &device, const QString &path, const QString &localFolder,
                   const Activity &activity)
{
    const QString localPath =
        localFolder + u'/' + harmlessLocalName(QDir::cleanPath(path).section(u'/', -1));
    const Result<QList<DeviceFile>> files = listFolder(device, path, activity.cancel);
    if (files)
        return pullFolder(device, path, *files, localPath, 1, activity);
    if (files.error().kind != ErrorKind::Failed)
        return Failure(files.error());
    return device.pull(path, localPath, activity);
}

} // namespace slipway
