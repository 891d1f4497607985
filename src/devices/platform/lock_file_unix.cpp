#include "base/text.h"
#include "devices/platform/lock_file.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace slipway {

Result<std::shared_ptr<LockFile>> LockFile::open(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    // Linux refuses O_CREAT on another user's file in /tmp, so making and opening are kept apart.
    int handle = ::open(name.constData(), flags | O_RDWR | O_CREAT | O_EXCL, 0666);
    if (handle >= 0)
        ::fchmod(handle, 0666);
    else if (errno == EEXIST)
        handle = ::open(name.constData(), flags | O_RDWR);
    if (handle < 0 && errno == EACCES)
        handle = ::open(name.constData(), flags | O_RDONLY);
    if (handle >= 0)
        return std::make_shared<LockFile>(handle);
    const QString why = errno == ELOOP ? Tr::tr("It is a symbolic link.") : qt_error_string(errno);
    return fail(ErrorKind::Unavailable, Tr::tr("Cannot open the lock %1: %2").arg(path, why),
                Tr::tr("It must be an ordinary file that every user can read."));
}

LockFile::~LockFile()
{
    if (m_locked) {
        writeNote({});
        // Closing alone would leave it to a child that is between fork and exec.
        ::flock(static_cast<int>(m_handle), LOCK_UN);
    }
    ::close(static_cast<int>(m_handle));
}

bool LockFile::tryLock()
{
    m_locked = ::flock(static_cast<int>(m_handle), LOCK_EX | LOCK_NB) == 0;
    return m_locked;
}

bool LockFile::isTaken() const
{
    if (::flock(static_cast<int>(m_handle), LOCK_SH | LOCK_NB) != 0)
        return true;
    ::flock(static_cast<int>(m_handle), LOCK_UN);
    return false;
}

void LockFile::writeNote(const QByteArray &note) const
{
    const int handle = static_cast<int>(m_handle);
    // A second name would be someone's way to have another file overwritten.
    struct stat status = {};
    if (::fstat(handle, &status) == 0 && status.st_nlink == 1 && ::ftruncate(handle, 0) == 0)
        std::ignore = ::pwrite(handle, note.constData(), note.size(), 0);
}

QByteArray LockFile::readNote() const
{
    QByteArray note(longestNote, '\0');
    const ssize_t size = ::pread(static_cast<int>(m_handle), note.data(), note.size(), 0);
    return note.first(std::max<ssize_t>(size, 0));
}

QString LockFile::defaultFolder()
{
    return u"/tmp"_s;
}

bool LockFile::processExists(qint64 processId)
{
    return ::kill(static_cast<pid_t>(processId), 0) == 0 || errno == EPERM;
}

} // namespace slipway
