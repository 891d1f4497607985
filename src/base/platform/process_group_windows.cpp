#include "base/platform/process_group.h"
#include "base/text.h"

#include <QProcess>

#include <qt_windows.h>

namespace slipway {

ProcessGroup::ProcessGroup(QProcess &process)
{
    // Children inherit this. A crash or a missing DLL would otherwise wait behind a dialog.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // It starts suspended, so that it has no child before it is in the job.
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments *arguments) {
        arguments->flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED;
        m_starting = arguments->processInformation;
    });
}

void ProcessGroup::adopt(qint64 /*processId*/)
{
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const auto *started = static_cast<const PROCESS_INFORMATION *>(m_starting);
    AssignProcessToJobObject(job, started->hProcess);
    ResumeThread(started->hThread);
    m_handle = reinterpret_cast<qintptr>(job);
}

bool ProcessGroup::askToEnd() const
{
    return false;
}

void ProcessGroup::kill()
{
    if (m_handle != 0)
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_handle, 0)));
}

ExitStatus crashStatus(int code)
{
    static const QMap<DWORD, QString> names{
        {STATUS_ACCESS_VIOLATION, u"STATUS_ACCESS_VIOLATION"_s},
        {STATUS_ILLEGAL_INSTRUCTION, u"STATUS_ILLEGAL_INSTRUCTION"_s},
        {STATUS_STACK_OVERFLOW, u"STATUS_STACK_OVERFLOW"_s},
        {STATUS_DLL_NOT_FOUND, u"STATUS_DLL_NOT_FOUND"_s},
    };
    const auto exception = static_cast<DWORD>(code);
    return {code, names.value(exception, u"0x"_s + QString::number(exception, 16))};
}

} // namespace slipway
