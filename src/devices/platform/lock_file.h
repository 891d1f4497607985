#pragma once

#include "base/result.h"

#include <memory>

namespace slipway {

/// A file to lock: `flock` on Unix, `LockFileEx` on Windows. It is never removed, since a waiter
/// would then lock a file that nobody else sees.
class LockFile
{
public:
    static Result<std::shared_ptr<LockFile>> open(const QString &path);

    explicit LockFile(qintptr handle) : m_handle(handle) {}
    ~LockFile();
    Q_DISABLE_COPY_MOVE(LockFile)

    /// False where another holds it.
    bool tryLock();

    /// Whether another holds it. This shares the lock for an instant, so two that ask at once do
    /// not see each other.
    bool isTaken() const;

    /// Tells waiters who holds it. Where the file is another user's, it may say nothing.
    void writeNote(const QByteArray &note) const;
    QByteArray readNote() const;

    static QString defaultFolder();
    static bool processExists(qint64 processId);

private:
    static constexpr int longestNote = 256;

    qintptr m_handle;
    bool m_locked = false;
};

} // namespace slipway
