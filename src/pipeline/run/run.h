#pragma once

#include "base/cancel.h"
#include "project/project.h"
#include "results/records.h"

#include <optional>

namespace slipway {

struct DeviceIdentity;

/// Picks the jobs that a device launches, once each, in its next block; none ends the suite there.
/// `jobs` are those that fit the device and have not failed. Called on that device's worker, after
/// the launches of all earlier blocks are stored.
using BlockChooser =
    std::function<QList<Job>(RunId run, const QString &device, int block, const QList<Job> &jobs)>;

struct RunRequest
{
    Project project;
    QString suite;
    QString devices;             ///< `all`, `random` or a comma list; empty leaves it to the suite.
    bool resume = false;         ///< Finish the suite's latest run, with that run's own settings.
    std::optional<int> launches; ///< Overrides the suite's own.
    std::optional<double> failIfSlower; ///< A fraction: 0.03 allows 3%.
    std::optional<quint32> seed;
    Duration lockTimeout = std::chrono::hours(2);
    Duration grace = std::chrono::seconds(30); ///< How long a lost device may take to return.
    QString commandLine;                       ///< For the provenance.
    BlockChooser chooseBlock; ///< Replaces the usual rule for stopping, as tuning does.
    std::function<bool(const DeviceIdentity &)> accepts; ///< Narrows `all` and `random`.
};

struct DeviceProgress
{
    enum class State { Working, Waiting, Passed, Failed, Skipped };

    QString device; ///< Empty for what comes before the devices: building.
    State state = State::Working;
    QString step;
    qint64 done = 0;
    qint64 total = 0; ///< 0 where it is not known.
};

/// Called on worker threads, several at once.
struct RunObserver
{
    /// The run now exists in the project's results.
    std::function<void(RunId run)> started = [](RunId /*run*/) {
    };

    /// Its results have changed.
    std::function<void(RunId run)> stored = [](RunId /*run*/) {
    };

    std::function<void(const DeviceProgress &)> progress = [](const DeviceProgress & /*now*/) {
    };

    /// A line of output. `source` is a device or a build.
    std::function<void(const QString &source, const QString &line)> log =
        [](const QString & /*source*/, const QString & /*line*/) {
        };

    /// What the user should know even without reading the log, such as why a device is skipped.
    std::function<void(const QString &source, const QString &text)> notice =
        [](const QString & /*source*/, const QString & /*text*/) {
        };

    /// Good news, which must not look like a warning.
    std::function<void(const QString &source, const QString &text)> remark =
        [](const QString & /*source*/, const QString & /*text*/) {
        };
};

struct RunOutcome
{
    RunId run = 0;

    /// Why the run is no pass. Its kind tells a failure from not being able to run, and a cancel.
    std::optional<Error> problem;
};

/// The pipeline: builds, then on a worker per device checks, locks, deploys, runs, parses and
/// stores. An error means that no run was started. Blocks: never call it on the window's thread.
Result<RunOutcome> runSuite(const RunRequest &request, const CancelToken &cancel,
                            const RunObserver &observer = {});

/// The suites whose latest run was cut short, and so can be resumed.
Result<QStringList> resumableSuites(const Project &project);

/// What repeats a stored run as a new one: its suite, devices and settings.
RunRequest requestToRepeat(const Project &project, const RunInfo &run);

} // namespace slipway
