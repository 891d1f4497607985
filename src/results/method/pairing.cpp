#include "results/method/pairing.h"

#include "results/store/record_json.h"

#include <QSet>

namespace slipway {
namespace {

qsizetype optionsInCommon(const BuildVariant &one, const BuildVariant &other)
{
    return std::ranges::count_if(one.options.keys(), [&](const QString &name) {
        return one.options[name] == other.options[name];
    });
}

QList<CellPair> pairWithinGroup(const RunInfo &run, const QList<const Cell *> &group)
{
    const auto variantOf = [&](const Cell *cell) {
        return run.variant(cell->key.build);
    };
    const QString firstEntry = variantOf(group.first()).entry;
    QList<const Cell *> leading;
    QList<const Cell *> others;
    for (const Cell *cell : group)
        (variantOf(cell).entry == firstEntry ? leading : others) << cell;

    QList<CellPair> pairs;
    for (const Cell *cell : std::as_const(others)) {
        const BuildVariant own = variantOf(cell);
        const Cell *nearest = *std::ranges::max_element(leading, {}, [&](const Cell *other) {
            const BuildVariant theirs = variantOf(other);
            return std::pair(theirs.target == own.target, optionsInCommon(theirs, own));
        });
        pairs << CellPair{nearest, cell};
    }
    if (!others.isEmpty())
        return pairs;

    // A build on its own has its matrix compared, within each target.
    QHash<QString, const Cell *> firstOfTarget;
    for (const Cell *cell : group) {
        const Cell *&first = firstOfTarget[variantOf(cell).target];
        if (first)
            pairs << CellPair{first, cell};
        else
            first = cell;
    }
    return pairs;
}

bool hasOnlyOne(const RunSummary &run, QString CellKey::*field)
{
    return std::all_of(run.cells.begin(), run.cells.end(), [&](const Cell &cell) {
        return cell.key.*field == run.cells.first().key.*field;
    });
}

} // namespace

QList<const Cell *> comparableCells(const RunSummary &run)
{
    QSet<JobId> failed;
    for (const Job &job : run.jobs) {
        if (job.status == Status::Failed)
            failed.insert(job.id);
    }
    QList<const Cell *> cells;
    for (const Cell &cell : run.cells) {
        if (cell.status == Status::Passed && !cell.metrics.isEmpty() && !failed.contains(cell.job))
            cells.append(&cell);
    }
    return cells;
}

QList<CellPair> pairBuilds(const RunSummary &run)
{
    const QList<const Cell *> cells = comparableCells(run);
    QHash<QString, QList<const Cell *>> groups;
    for (const Cell *cell : cells)
        groups[cell->group] << cell;
    QList<CellPair> pairs;
    for (const Cell *cell : cells) {
        if (const QList<const Cell *> group = groups.take(cell->group); !group.isEmpty())
            pairs += pairWithinGroup(run.info, group);
    }
    return pairs;
}

QList<CellPair> pairRuns(const RunSummary &baseline, const RunSummary &candidate,
                         RunComparison &result)
{
    const auto label = [&](QString CellKey::*field) {
        const bool lone = hasOnlyOne(baseline, field) && hasOnlyOne(candidate, field);
        return [=](const CellKey &key) {
            return lone ? QString() : key.*field;
        };
    };
    const auto device = label(&CellKey::device);
    const auto identity = [&device, build = label(&CellKey::build)](const CellKey &key) {
        return QStringList{device(key), build(key), key.name,
                           jsonText(QJsonObject::fromVariantMap(key.params))};
    };

    const QList<const Cell *> earlier = comparableCells(baseline);
    QHash<QStringList, const Cell *> waiting;
    for (const Cell *cell : earlier)
        waiting.insert(identity(cell->key), cell);
    QList<CellPair> pairs;
    for (const Cell *cell : comparableCells(candidate)) {
        if (const Cell *partner = waiting.take(identity(cell->key)))
            pairs.append(CellPair{partner, cell});
        else
            result.unmatched.append(cell->key);
    }
    QSet<QString> devicesUsed;
    for (const Cell &cell : candidate.cells)
        devicesUsed << device(cell.key);
    for (const Cell *cell : earlier) {
        if (!waiting.contains(identity(cell->key)))
            continue;
        result.unmatched.append(cell->key);
        if (devicesUsed.contains(device(cell->key)))
            result.lost.append(cell->key);
    }
    return pairs;
}

QSet<JobId> jobsOfOtherTargets(const RunInfo &run, const QList<Job> &jobs)
{
    QSet<QStringList> fittingEntries;
    QSet<QStringList> fittingTargets;
    for (const Job &job : jobs) {
        if (job.status != Status::Skipped) {
            fittingEntries << QStringList{job.device, run.variant(job.build).entry};
            fittingTargets << QStringList{job.device, run.variant(job.build).target};
        }
    }
    QSet<JobId> others;
    for (const Job &job : jobs) {
        const BuildVariant variant = run.variant(job.build);
        if (job.status == Status::Skipped && job.error && job.error->kind == ErrorKind::Unavailable
            && fittingEntries.contains({job.device, variant.entry})
            && !fittingTargets.contains({job.device, variant.target}))
            others << job.id;
    }
    return others;
}

} // namespace slipway
