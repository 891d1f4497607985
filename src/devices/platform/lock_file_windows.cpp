#include "base/text.h"
#include "devices/platform/lock_file.h"

#include <QDir>

#include <qt_windows.h>

namespace slipway {
namespace {

HANDLE lockHandle(qintptr handle)
{
    return reinterpret_cast<HANDLE>(handle);
}

/// A locked byte cannot be read, so the lock lies far past the note.
OVERLAPPED lockedRange()
{
    OVERLAPPED range{};
    range.OffsetHigh = 1;
    return range;
}

} // namespace

Result<std::shared_ptr<LockFile>> LockFile::open(const QString &path)
{
    const QString native = QDir::toNativeSeparators(path);
    for (const DWORD access : {DWORD(GENERIC_READ | GENERIC_WRITE), DWORD(GENERIC_READ)}) {
        const HANDLE handle =
            CreateFileW(native.toStdWString().c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                        nullptr, OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
        if (handle != INVALID_HANDLE_VALUE)
            return std::make_shared<LockFile>(reinterpret_cast<qintptr>(handle));
    }
    const QString why = qt_error_string();
    return fail(ErrorKind::Unavailable, Tr::tr("Cannot open the lock %1: %2").arg(native, why),
                Tr::tr("It must be an ordinary file that every user can read."));
}

LockFile::~LockFile()
{
    if (m_locked) {
        writeNote({});
        OVERLAPPED range = lockedRange();
        UnlockFileEx(lockHandle(m_handle), 0, 1, 0, &range);
    }
    CloseHandle(lockHandle(m_handle));
}

bool LockFile::tryLock()
{
    OVERLAPPED range = lockedRange();
    m_locked = LockFileEx(lockHandle(m_handle), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY,
                          0, 1, 0, &range);
    return m_locked;
}

bool LockFile::isTaken() const
{
    OVERLAPPED range = lockedRange();
    if (!LockFileEx(lockHandle(m_handle), LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &range))
        return true;
    UnlockFileEx(lockHandle(m_handle), 0, 1, 0, &range);
    return false;
}

void LockFile::writeNote(const QByteArray &note) const
{
    OVERLAPPED start{};
    DWORD written = 0;
    if (WriteFile(lockHandle(m_handle), note.constData(), DWORD(note.size()), &written, &start))
        SetEndOfFile(lockHandle(m_handle));
}

QByteArray LockFile::readNote() const
{
    QByteArray note(longestNote, '\0');
    OVERLAPPED start{};
    DWORD size = 0;
    ReadFile(lockHandle(m_handle), note.data(), longestNote, &size, &start);
    return note.first(size);
}

QString LockFile::defaultFolder()
{
    // The temporary folder is each user's own here.
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData", QDir::tempPath()))
           + "/slipway-locks"_L1;
}

bool LockFile::processExists(qint64 processId)
{
    const HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(processId));
    return process ? CloseHandle(process) : GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace slipway
