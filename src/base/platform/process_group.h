#pragma once

#include "base/command.h"

class QProcess;

namespace slipway {

/// A session on Unix, a Job Object on Windows: QProcess::kill() leaves grandchildren running.
class ProcessGroup
{
public:
    /// Call before the process starts.
    explicit ProcessGroup(QProcess &process);
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    /// Call once it has started.
    void adopt(qint64 processId);

    /// False where the system has no polite way to ask.
    bool askToEnd() const;
    void kill();

private:
    qintptr m_handle = 0;
#ifdef Q_OS_WIN
    const void *m_starting = nullptr; ///< Its PROCESS_INFORMATION.
#endif
};

/// From the exit code that QProcess gives for a crash: a signal, or a Windows exception.
ExitStatus crashStatus(int code);

} // namespace slipway
