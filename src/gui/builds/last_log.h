#pragma once

#include "build/diagnostics.h"
#include "pipeline/build/build_cells.h"

namespace slipway {

/// What a cell's last build left, whether a run, a command line or this window started it.
struct LastLog
{
    QString end;
    QList<Diagnostic> diagnostics; ///< Those in `end`.
};

/// Blocks.
LastLog readLastLog(const Project &project, const BuildCell &cell);

} // namespace slipway
