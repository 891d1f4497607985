#pragma once

#include "gui/demo/saved_charts.h"

namespace slipway {

/// The slides that a run makes by itself, each with a `run` of 0: a race for each of its first few
/// cases, parted further where it would not fit a screen. Then, if `withOthers`, each other chart
/// that has something to show. A run of tests makes one, which says that it has no chart.
QList<SavedChart> slidesOf(const RunSummary &run, bool withOthers);

/// Bars on their way from one chart to the next, by row name. `share` runs from 0 to 1.
Chart barsBetween(const Chart &from, Chart to, double share);

/// Those of a run's devices that answer now. Blocks.
QStringList devicesAtHand(const Project &project, const RunSummary &run, const CancelToken &cancel);

} // namespace slipway
