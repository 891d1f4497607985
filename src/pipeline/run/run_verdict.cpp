#include "pipeline/run/run_verdict.h"

#include "base/text.h"
#include "results/formats/outline.h"
#include "results/formats/wording.h"
#include "results/method/pairing.h"
#include "results/method/sequential.h"

namespace slipway {
namespace {

int gravityOf(const Error &error)
{
    // Results that could not be stored leave the run unfinished, which no failed result shows.
    if (error.stage == Stage::Store && error.kind != ErrorKind::Cancelled)
        return 3;
    switch (error.kind) {
    case ErrorKind::Cancelled:
        return 4;
    case ErrorKind::Failed:
    case ErrorKind::TimedOut:
        return 2;
    case ErrorKind::BadInput:
        return 1;
    case ErrorKind::Unavailable:
    case ErrorKind::DeviceLost:
        break;
    }
    return 0;
}

Error nothingRan(const RunSummary &run)
{
    const bool isMisfit = std::ranges::any_of(run.cells, [](const Cell &cell) {
        return cell.error && cell.error->kind == ErrorKind::Unavailable;
    });
    if (isMisfit) {
        return {ErrorKind::Unavailable, Tr::tr("Nothing ran: no build fits any of the devices."),
                Tr::tr("Attach a device that one fits, or build for one that is here.")};
    }
    return {ErrorKind::Failed, Tr::tr("Nothing ran: everything was skipped.")};
}

Error cannotJudge(const QString &what, const QString &hint)
{
    return {ErrorKind::Unavailable, Tr::tr("`--fail-if-slower` cannot judge %1.").arg(what), hint};
}

std::optional<Error> tooFewLaunches(const QList<Comparison> &comparisons)
{
    const auto open = std::ranges::find_if(
        comparisons, [](const Comparison &each) { return each.main && !each.interval; });
    if (open == comparisons.end())
        return std::nullopt;
    return cannotJudge(cellTitle(open->key, open->emulated),
                       Tr::tr("It has too few launches for an interval. Measure both sides with "
                              "more."));
}

std::optional<Error> buildThatRanNowhere(const RunSummary &run)
{
    QSet<QString> ran;
    for (const Cell *cell : comparableCells(run))
        ran << run.info.variant(cell->key.build).entry;
    for (const QString &build : run.info.builds) {
        if (const QString entry = run.info.variant(build).entry; !ran.contains(entry)) {
            return cannotJudge(u"`%1`"_s.arg(entry),
                               Tr::tr("It was measured on no device. Attach one that it fits, or "
                                      "take it out of the suite."));
        }
    }
    return std::nullopt;
}

/// The variant of an entry that is built as `build` is; without one, the entry as a whole.
QString counterpartIn(const QString &entry, const QString &build, const RunInfo &run)
{
    const BuildVariant wanted = run.variant(build);
    for (const auto &[name, variant] : run.variants.asKeyValueRange()) {
        if (variant.entry == entry && variant.target == wanted.target
            && variant.options == wanted.options)
            return name;
    }
    return entry;
}

/// What a build lacks beside the baseline may be just what has become slow.
std::optional<Error> caseOfTheBaselineAlone(const RunSummary &run)
{
    const QList<const Cell *> cells = comparableCells(run);
    QSet<QStringList> measured;
    QHash<QString, QMap<qsizetype, QString>> entriesOnDevice; // By their places in the suite.
    for (const Cell *cell : cells) {
        const QString &build = cell->key.build;
        const QString entry = run.info.variant(build).entry;
        measured << QStringList{cell->group, build} << QStringList{cell->group, entry};
        entriesOnDevice[cell->key.device][run.info.builds.indexOf(build)] = entry;
    }
    for (const Cell *cell : cells) {
        const QMap<qsizetype, QString> &entries = entriesOnDevice[cell->key.device];
        if (run.info.variant(cell->key.build).entry != entries.first())
            continue;
        for (const QString &entry : QSet<QString>(entries.begin(), entries.end())) {
            CellKey wanted = cell->key;
            wanted.build = counterpartIn(entry, cell->key.build, run.info);
            if (!measured.contains({cell->group, wanted.build})) {
                return cannotJudge(cellTitle(wanted, false),
                                   Tr::tr("Only the baseline measured it. Bring it back, or leave "
                                          "it out of both."));
            }
        }
    }
    return std::nullopt;
}

QList<Error> slowdownsOf(const RunSummary &run, double allowed)
{
    QStringList lines;
    for (const Comparison &slower : slowerThanAllowed(run, allowed)) {
        lines << Tr::tr("`%1` is slower than allowed in %2 on %3: %4.")
                     .arg(slower.key.build, formatCase(slower.key),
                          formatDevice(slower.key.device, slower.emulated), formatChange(slower));
    }
    if (lines.isEmpty())
        return {};
    return {{.message = lines.join(u'\n'), .stage = Stage::Compare}};
}

std::optional<Error> unjudgedIn(const RunComparison &comparison)
{
    if (comparison.lost.isEmpty())
        return tooFewLaunches(comparison.comparisons);
    return cannotJudge(cellTitle(comparison.lost.first(), false),
                       Tr::tr("Only run %1 measured it. If it is gone on purpose, compare with a "
                              "later run, or pin one.")
                           .arg(comparison.baseline));
}

std::optional<Error> unjudgedIn(const RunSummary &run)
{
    if (run.comparisons.isEmpty() && (!run.pinned || run.pinned->comparisons.isEmpty())) {
        return Error{ErrorKind::Unavailable, Tr::tr("`--fail-if-slower` had nothing to compare."),
                     Tr::tr("List two builds that fit one device in the suite, or pin a run with "
                            "`slipway baseline`.")};
    }
    for (const std::optional<Error> &reason :
         {buildThatRanNowhere(run), caseOfTheBaselineAlone(run), tooFewLaunches(run.comparisons)}) {
        if (reason)
            return reason;
    }
    return run.pinned ? unjudgedIn(*run.pinned) : std::nullopt;
}

} // namespace

QList<Error> objectionsTo(const RunComparison &comparison, const RunSummary &candidate,
                          double allowed)
{
    QList<Error> errors = slowdownsOf({.pinned = comparison}, allowed);
    // What crashed or never ran has no ratio, and is no pass either.
    for (const Cell &cell : candidate.cells) {
        if (cell.status == Status::Failed)
            errors << Error{.message =
                                Tr::tr("Failed: %1").arg(cellTitle(cell.key, cell.emulated))};
    }
    if (candidate.info.status != RunStatus::Passed && candidate.info.status != RunStatus::Failed)
        errors << Error{.message = runHeadline(candidate.info)};
    if (const std::optional<Error> unjudged = unjudgedIn(comparison))
        errors << *unjudged;
    return errors;
}

const Error &gravestOf(const QList<Error> &errors)
{
    return *std::ranges::max_element(errors, {}, gravityOf);
}

std::optional<Error> problemOf(const RunSummary &run, QList<Error> errors)
{
    for (const Cell &cell : run.cells) {
        if (cell.status == Status::Failed)
            errors << cell.error.value_or(Error());
    }
    const bool anyPassed = std::ranges::count(run.cells, Status::Passed, &Cell::status) > 0;
    if (errors.isEmpty() && !anyPassed)
        errors << nothingRan(run);
    if (const std::optional<double> allowed = run.info.sampling.failIfSlower;
        allowed && anyPassed) {
        errors << slowdownsOf(run, *allowed);
        if (const std::optional<Error> unjudged = unjudgedIn(run))
            errors << *unjudged;
    }
    if (errors.isEmpty())
        return std::nullopt;
    return gravestOf(errors);
}

} // namespace slipway
