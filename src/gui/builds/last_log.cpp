#include "gui/builds/last_log.h"

#include "base/files.h"
#include "gui/builds/build_queue.h"

#include <QFile>

namespace slipway {

LastLog readLastLog(const Project &project, const BuildCell &cell)
{
    const BuildJob job{.folder = cellFolder(project, cell.name)};
    QFile file(job.logFile());
    if (!file.open(QIODevice::ReadOnly) || !file.seek(std::max<qint64>(file.size() - 2 * MiB, 0)))
        return {};
    LastLog log{QString::fromUtf8(file.readAll())};
    DiagnosticReader reader(cell.entry.sourceFolder, job.buildFolder());
    for (const QString &line : log.end.split(u'\n'))
        log.diagnostics << reader.read(line);
    log.diagnostics << reader.finish();
    // A build stops at its errors, so they are the last.
    log.diagnostics.remove(
        0, std::max<qsizetype>(log.diagnostics.size() - BuildQueue::mostDiagnostics, 0));
    return log;
}

} // namespace slipway
