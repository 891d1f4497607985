#pragma once

#include "results/summary.h"

namespace slipway {

/// Compares launches within their blocks. It fills in all but the names.
Comparison compareInterleaved(const MetricSummary &baseline, const MetricSummary &candidate,
                              double errorRate, double tolerance);

/// The same, for launches that were made at different times.
Comparison compareApart(const MetricSummary &baseline, const MetricSummary &candidate,
                        double errorRate, double tolerance);

/// Each build of a run against its baseline: see pairBuilds().
QList<Comparison> compareBuilds(const RunSummary &run);

/// Each cell of `candidate` against its partner in `baseline`: see pairRuns().
RunComparison compareRuns(const RunSummary &baseline, const RunSummary &candidate);

} // namespace slipway
