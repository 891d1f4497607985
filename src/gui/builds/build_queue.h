#pragma once

#include "gui/shell/task.h"
#include "pipeline/build/make_build.h"

namespace slipway {

/// How a cell's last build in this window went.
struct CellState
{
    enum class Phase { Idle, Waiting, Building, Built, Failed, Cancelled };

    Phase phase = Phase::Idle;
    QList<Diagnostic> diagnostics; ///< The variables that CMake ignored or overrode are among them.
    std::optional<Error> error;
};

/// Builds cells one after another, in the background. One that fails does not stop the rest.
class BuildQueue : public QObject
{
    Q_OBJECT

public:
    /// Of each severity, for one cell. The log has them all.
    static constexpr int mostDiagnostics = 1000;

    /// A cell that is waiting already is not added twice.
    void add(const Project &project, const QList<BuildCell> &cells);

    /// For when something else may have built the cells since.
    void forgetFinished();

    CellState stateOf(const QString &cellName) const { return m_states.value(cellName); }
    QString current() const { return m_current; }

    /// Cancelling it also drops the cells that wait.
    Task &task() { return m_task; }

signals:
    void phaseChanged(const QString &cellName);
    void diagnosed(const QString &cellName, const slipway::Diagnostic &diagnostic);

private:
    void startNext();
    void note(const Diagnostic &diagnostic);
    void finish(const Result<Artifacts> &artifacts);
    void setPhase(const QString &cellName, CellState::Phase phase);

    QList<std::pair<Project, BuildCell>> m_waiting;
    QHash<QString, CellState> m_states;
    QString m_current;
    Task m_task;
};

} // namespace slipway
