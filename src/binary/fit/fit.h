#pragma once

#include "binary/fit/library_closure.h"

namespace slipway {

/// A device as a loader sees it. Whatever is left at its default is unknown, and is not checked.
struct DeviceProfile
{
    QString name;
    ProgramKind nativeKind = ProgramKind::Elf;
    QList<Architecture> architectures; ///< All that it can run, the preferred one first.
    FloatAbi floatAbi = FloatAbi::Unspecified;
    std::optional<bool> hasInterpreter;

    /// Of the libraries asked for, those it has, each with its version names where they are known.
    std::optional<QMap<QString, QStringList>> libraries;

    qint64 pageSize = 0;
    int androidApi = 0;
    QStringList cpuFeatures; ///< As /proc/cpuinfo lists them.
    std::optional<qint64> freeBytes;
};

struct FitProblem
{
    enum class Severity {
        DoesNotFit, ///< The device cannot load the program: skip it, with this reason.
        Blocks,     ///< It cannot be deployed, and skipping the device would hide that.
        Warning,    ///< It may well run.
    };

    Severity severity = Severity::DoesNotFit;

    /// For JSON: format, machine, float_abi, interpreter, library, version, page_size, api_level,
    /// position_independence, cpu_features or free_space.
    QString check;
    QString message;
    QString hint;
};

/// The libraries to put beside the program on this device.
QList<Library> librariesToDeploy(const LibraryClosure &closure, const DeviceProfile &device);

/// The features that a file was compiled for, and that the device is known to lack.
QStringList lackingCpuFeatures(const ElfInfo &elf, const DeviceProfile &device);

/// Every problem at once. `bytesToSend` is what the deploy would add to the device.
QList<FitProblem> checkFit(const LibraryClosure &closure, const DeviceProfile &device,
                           qint64 bytesToSend = 0);

/// False where any problem is DoesNotFit.
bool fits(const QList<FitProblem> &problems);

/// All the problems that are not warnings, each with its fix, as one Unavailable error.
Result<> requireNoProblems(const QList<FitProblem> &problems, const QString &program,
                           const QString &device);

} // namespace slipway
