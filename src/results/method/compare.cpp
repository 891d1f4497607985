#include "results/method/compare.h"

#include "results/method/differences.h"
#include "results/method/pairing.h"
#include "results/method/sequential.h"
#include "results/method/statistics.h"

#include <cmath>

namespace slipway {
namespace {

/// The other metrics of a cell share a quarter of the error rate that its main one has.
constexpr double shareOfOtherMetrics = 0.25;

/// Between two runs a device drifts, in step with how it varies within one, and never by nothing.
/// A short run has seen too little of that variation. The allowances are calibrated on recorded
/// noise.
constexpr double driftPerVariance = 0.3;
constexpr double shortRunAllowance = 24;
constexpr double leastDrift = 0.015;

/// From the logarithm of a ratio, and its interval.
Comparison judgeChange(double change, const std::optional<Interval> &interval, double tolerance)
{
    Comparison comparison{.ratio = std::exp(change)};
    if (!interval)
        return comparison;
    constexpr double widest = 20;
    const Interval ratios{std::exp(std::max(interval->low, change - widest)),
                          std::exp(std::min(interval->high, change + widest))};
    comparison.interval = ratios;
    if (ratios.low >= 1 / (1 + tolerance) && ratios.high <= 1 + tolerance)
        comparison.verdict = Verdict::Same;
    else if (!ratios.contains(1))
        comparison.verdict = ratios.low > 1 ? Verdict::Slower : Verdict::Faster;
    return comparison;
}

/// Judges by each launch's best iterations. A change that spares those would go unseen, so the
/// medians decide instead where they alone are clear of the tolerance.
template <typename Judge>
Comparison judgeMetric(const MetricSummary &metric, double tolerance, const Judge &judge)
{
    Comparison comparison = judge(&Sample::tested);
    if (comparison.verdict == Verdict::Same || comparison.verdict == Verdict::Inconclusive) {
        const Comparison typical = judge(&Sample::value);
        if (typical.interval
            && (typical.interval->low > 1 + tolerance
                || typical.interval->high * (1 + tolerance) < 1))
            comparison = typical;
    }
    comparison.higherIsBetter = metric.higherIsBetter;
    if (comparison.verdict == Verdict::Faster || comparison.verdict == Verdict::Slower)
        comparison.verdict = comparison.slowdown() > 0 ? Verdict::Slower : Verdict::Faster;
    return comparison;
}

QList<double> logarithmsOf(const MetricSummary &metric, double Sample::*field)
{
    QList<double> logs;
    for (const Sample &sample : metric.samples) {
        if (sample.*field > 0)
            logs.append(std::log(sample.*field));
    }
    return logs;
}

using CompareMetrics = Comparison (*)(const MetricSummary &, const MetricSummary &, double, double);

/// Each metric that both cells measured. The first that they share is the main one.
QList<Comparison> compareCells(const CellPair &pair, CompareMetrics compare, double errorRate,
                               double tolerance)
{
    QList<std::pair<const MetricSummary *, const MetricSummary *>> shared;
    for (const MetricSummary &after : pair.candidate->metrics) {
        const MetricSummary *before = pair.baseline->metric(after.name);
        if (before && before->unit == after.unit && !before->samples.isEmpty()
            && !after.samples.isEmpty())
            shared.emplace_back(before, &after);
    }
    QList<Comparison> comparisons;
    for (const auto &[before, after] : std::as_const(shared)) {
        const bool main = comparisons.isEmpty();
        const double share =
            main ? 1 : shareOfOtherMetrics / static_cast<double>(shared.size() - 1);
        Comparison &comparison =
            comparisons.emplace_back(compare(*before, *after, errorRate * share, tolerance));
        comparison.key = pair.candidate->key;
        comparison.baseline = pair.baseline->key.build;
        comparison.metric = after->name;
        comparison.unit = after->unit;
        comparison.main = main;
        comparison.emulated = pair.baseline->emulated || pair.candidate->emulated;
    }
    return comparisons;
}

} // namespace

Comparison compareInterleaved(const MetricSummary &baseline, const MetricSummary &candidate,
                              double errorRate, double tolerance)
{
    QHash<int, const Sample *> blocks;
    for (const Sample &sample : baseline.samples)
        blocks.insert(sample.block, &sample);

    return judgeMetric(candidate, tolerance, [&](double Sample::*field) {
        QList<double> changes;
        for (const Sample &after : candidate.samples) {
            const Sample *before = blocks.value(after.block);
            if (before && before->*field == after.*field)
                changes.append(0);
            else if (before && before->*field > 0 && after.*field > 0)
                changes.append(std::log(after.*field) - std::log(before->*field));
        }
        if (changes.isEmpty())
            return Comparison();
        const Estimate change = trimmedMean(changes);
        Comparison comparison = judgeChange(change.center, change.interval(errorRate), tolerance);
        comparison.launches = static_cast<int>(changes.size());
        return comparison;
    });
}

Comparison compareApart(const MetricSummary &baseline, const MetricSummary &candidate,
                        double errorRate, double tolerance)
{
    return judgeMetric(candidate, tolerance, [&](double Sample::*field) {
        const std::array sides{logarithmsOf(baseline, field), logarithmsOf(candidate, field)};
        const qsizetype launches = std::min(sides[0].size(), sides[1].size());
        if (launches == 0)
            return Comparison();

        // Yuen's test, with the drift added to each side's variance.
        Estimate change;
        double spreadOfVariance = 0;
        for (const QList<double> &logs : sides) {
            const Estimate side = trimmedMean(logs);
            const double variance =
                side.variance
                * (shortRunAllowance + driftPerVariance * static_cast<double>(logs.size()));
            change.center = side.center - change.center;
            change.variance += variance;
            spreadOfVariance += variance * variance / std::max(side.degrees, 1.0);
        }
        if (launches > 1)
            change.degrees =
                spreadOfVariance > 0 ? std::pow(change.variance, 2) / spreadOfVariance : 1;
        std::optional<Interval> interval = change.interval(errorRate);
        if (interval)
            interval = Interval{interval->low - leastDrift, interval->high + leastDrift};
        Comparison comparison = judgeChange(change.center, interval, tolerance);
        comparison.launches = static_cast<int>(launches);
        return comparison;
    });
}

QList<Comparison> compareBuilds(const RunSummary &run)
{
    const QList<CellPair> pairs = pairBuilds(run);
    QHash<JobId, qsizetype> casesOfJob;
    for (const CellPair &pair : pairs)
        ++casesOfJob[pair.candidate->job];

    // Each job has an equal share of the error rate, to split among its cases. So the cases that
    // appear later in a run cannot unsettle a verdict that an earlier job stopped on.
    const Sampling &sampling = run.info.sampling;
    const qsizetype jobs = std::max<qsizetype>(sampling.comparisons, casesOfJob.size());
    QHash<qsizetype, double> errorRates;
    QList<Comparison> comparisons;
    for (const CellPair &pair : pairs) {
        const qsizetype shares = jobs * casesOfJob.value(pair.candidate->job);
        if (!errorRates.contains(shares))
            errorRates.insert(shares, errorRatePerLook(sampling, shares));
        comparisons +=
            compareCells(pair, compareInterleaved, errorRates[shares], sampling.tolerance);
    }
    return comparisons;
}

RunComparison compareRuns(const RunSummary &baseline, const RunSummary &candidate)
{
    RunComparison result{.baseline = baseline.info.id, .candidate = candidate.info.id};
    const QList<CellPair> pairs = pairRuns(baseline, candidate, result);
    const double errorRate = errorRatePerLook({.launches = 1}, pairs.size());
    QSet<JobId> described;
    for (const CellPair &pair : pairs) {
        result.comparisons +=
            compareCells(pair, compareApart, errorRate, candidate.info.sampling.tolerance);
        const Job *before = baseline.job(pair.baseline->job);
        const Job *after = candidate.job(pair.candidate->job);
        if (!before || !after || described.contains(after->id))
            continue;
        described.insert(after->id);
        for (const Difference &difference : differencesBetween(*before, *after)) {
            if (!result.differences.contains(difference))
                result.differences.append(difference);
        }
    }
    result.differences += temperatureDifferences(baseline, candidate);
    return result;
}

} // namespace slipway
