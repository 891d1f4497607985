#include "base/text.h"
#include "devices/device_files.h"
#include "devices/transfer.h"

#include <QDir>
#include <QRegularExpression>

namespace slipway {
namespace {

constexpr int deepestFolderToPull = 64;

class Pull
{
public:
    Pull(Device &device, const Activity &activity) : m_device(device), m_activity(activity) {}

    QStringList notes() const { return m_notes; }

    QString placeFor(const QString &path, const QString &localFolder)
    {
        const QString name = path.section(u'/', -1);
        const QString local = localNameFor(name, QSysInfo::kernelType() == "winnt"_L1);
        if (local != name)
            m_notes << Tr::tr("%1 is named %2 here.").arg(path, local);
        return localFolder + u'/' + local;
    }

    Result<> folder(const QString &path, const QList<DeviceFile> &files, const QString &localPath,
                    int depth = 1)
    {
        if (depth > deepestFolderToPull) {
            return pullRefused(
                m_device.name(), path,
                Tr::tr("It is nested deeper than %1 folders.").arg(deepestFolderToPull));
        }
        SLIPWAY_TRY(makeFolder(localPath));
        for (const DeviceFile &file : files) {
            const QString from = path + u'/' + file.name;
            if (file.isSpecial || (file.isFolder && file.isLink)) {
                m_notes << Tr::tr("Left out %1, which is a special file or a link to a folder.")
                               .arg(from);
            } else if (file.name.contains(QChar::ReplacementCharacter)) {
                m_notes << Tr::tr("Left out %1, whose name is not UTF-8.").arg(from);
            } else if (file.isFolder) {
                SLIPWAY_ASSIGN(const QList<DeviceFile> inside,
                               listFolder(m_device, from, m_activity.cancel));
                SLIPWAY_TRY(folder(from, inside, placeFor(from, localPath), depth + 1));
            } else {
                SLIPWAY_TRY(m_device.pull(from, placeFor(from, localPath), m_activity));
            }
        }
        return {};
    }

private:
    Device &m_device;
    const Activity &m_activity;
    QStringList m_notes;
};

} // namespace

QString localNameFor(const QString &name, bool onWindows)
{
    static const QRegularExpression anywhere(uR"([/\x00]|\A\.(?=\.?\z))"_s);
    static const QRegularExpression windows(
        uR"([/\\:*?"<>|\x00-\x1f]|[. ]\z|\A(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|\z)).)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QString local;
    qsizetype taken = 0;
    for (const QRegularExpressionMatch &bad : (onWindows ? windows : anywhere).globalMatch(name)) {
        local += name.sliced(taken, bad.capturedStart() - taken) + u'%'
                 + QString::fromLatin1(bad.captured().toLatin1().toHex().toUpper());
        taken = bad.capturedEnd();
    }
    return name.isEmpty() ? u"%2F"_s : local + name.sliced(taken);
}

Result<QStringList> pullFiles(Device &device, const QStringList &paths, const QString &localFolder,
                              const Activity &activity)
{
    Pull pull(device, activity);
    for (const QString &path : paths) {
        const QString localPath = pull.placeFor(QDir::cleanPath(path), localFolder);
        const Result<QList<DeviceFile>> files = listFolder(device, path, activity.cancel);
        if (!files && files.error().kind != ErrorKind::Failed)
            return Failure(files.error());
        SLIPWAY_TRY(files ? pull.folder(path, *files, localPath)
                          : device.pull(path, localPath, activity));
    }
    return pull.notes();
}

} // namespace slipway
