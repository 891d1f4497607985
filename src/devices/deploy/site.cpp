#include "devices/deploy/site.h"

#include "devices/deploy/file_hashes.h"
#include "devices/device_lock.h"
#include "devices/transfer.h"

#include <QSysInfo>

namespace slipway {
namespace {

Result<> requireUnchanged(const QList<Placement> &files, const CancelToken &cancel)
{
    for (const Placement &file : files) {
        if (file.localPath.isEmpty())
            continue;
        SLIPWAY_ASSIGN(const QString fingerprint, cachedFingerprint(file.localPath, cancel));
        if (fingerprint != file.fingerprint)
            return changedWhileSent(file.localPath);
    }
    return {};
}

} // namespace

Result<std::unique_ptr<DeploySite>> DeploySite::on(Device &device, const LibraryClosure &closure,
                                                   const CancelToken &cancel)
{
    SLIPWAY_ASSIGN(const QString folder, device.workFolder(cancel));
    return (device.kind() == DeviceKind::Host ? hostSite : shellSite)(device, closure, folder);
}

DeploySite::DeploySite(Device &device, const LibraryClosure &closure, QString folder)
    : m_device(device), m_closure(closure), m_folder(std::move(folder))
{
}

Result<> DeploySite::install(const DeployChanges &changes,
                             const std::function<Result<DeployChanges>()> &hashed,
                             const Activity &activity)
{
    QList<Upload> uploads;
    for (const Placement &file : changes.missing) {
        if (!file.localPath.isEmpty()) {
            uploads.append({file.localPath, file.path, file.executable,
                            file.isUnhashed ? fingerprintRecorder(file.localPath) : nullptr});
        }
    }
    const Result<> done = [&]() -> Result<> {
        if (!uploads.isEmpty())
            SLIPWAY_TRY(m_device.push(uploads, m_folder + u'/' + incomingFolder, activity));
        SLIPWAY_ASSIGN(const DeployChanges sent, hashed());
        SLIPWAY_TRY(requireUnchanged(sent.missing, activity.cancel));
        return commit(sent, activity.cancel);
    }();
    // After a loss or a cancel, the next survey does this.
    if (!done && done.error().kind != ErrorKind::DeviceLost && !activity.cancel.isCancelled())
        discardIncoming();
    return done;
}

Environment DeploySite::launchMark() const
{
    // Another computer that uses the same device does not share this lock, nor so this mark.
    const QString lock = DeviceLock::filePath(m_device.identity().lockIds.value(0));
    return {{u"SLIPWAY_LAUNCH"_s, shortHash(QSysInfo::machineHostName() + lock + m_folder)}};
}

Failure DeploySite::linkInTheWay(const QString &path) const
{
    return fail(ErrorKind::Unavailable,
                Tr::tr("%1 on %2 has become a link, and Slipway changes nothing behind one.")
                    .arg(m_folder + u'/' + path, m_device.name()),
                Tr::tr("Remove the link, or run `slipway devices clean %1`.").arg(m_device.name()));
}

QString DeploySite::launchMarkEntry() const
{
    const Environment mark = launchMark();
    return mark.firstKey() + u'=' + mark.first();
}

QString libraryPathVariable(const Device &device)
{
    if (device.kind() == DeviceKind::Host && QSysInfo::kernelType() == "winnt"_L1)
        return u"PATH"_s;
    if (device.kind() == DeviceKind::Host && QSysInfo::kernelType() == "darwin"_L1)
        return u"DYLD_LIBRARY_PATH"_s;
    return u"LD_LIBRARY_PATH"_s;
}

} // namespace slipway
