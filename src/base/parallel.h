#pragma once

#include <QtGlobal>

#include <functional>

namespace slipway {

/// Calls `work(0)` to `work(count - 1)`, side by side, and waits for them all. The last has the
/// calling thread, and each other a thread of its own.
void inParallel(qsizetype count, const std::function<void(qsizetype index)> &work);

} // namespace slipway
