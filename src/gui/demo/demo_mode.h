#pragma once

#include "gui/demo/saved_charts.h"
#include "gui/results/figure_loader.h"

#include <QVariantAnimation>
#include <QWidget>

namespace slipway {

namespace Ui {
class DemoMode;
}

class RunControl;
struct DeviceProgress;

/// Charts for a room: full screen, in large type, led by keys. It never opens a dialog.
class DemoMode : public QWidget
{
    Q_OBJECT

public:
    /// Shows the run that is going on, or else `run`. It deletes itself when it is closed.
    static DemoMode *open(Workspace &workspace, RunId run, QWidget *parent);
    ~DemoMode() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    DemoMode(Workspace &workspace, RunId run, QWidget *parent);

    void fitSlide();
    void bindKeys();
    void followRuns();
    QList<SavedChart> slides() const;
    void goToSlide(qsizetype slide);
    void display(const Figure &figure);
    void showBadge(const RunSummary &run);
    QString howToStart() const;
    void race();
    void replay();
    void advanceReplay();
    void forgetSlide();
    void noteProgress(const DeviceProgress &progress);

    Workspace &m_workspace;
    RunControl &m_control;
    std::unique_ptr<Ui::DemoMode> m_ui;
    RunId m_run;
    std::shared_ptr<const RunSummary> m_summary; ///< Of m_run, once it has been read.
    QList<SavedChart> m_saved;
    qsizetype m_slide = 0;
    bool m_discreet;
    std::optional<int> m_replayed; ///< How many blocks a replay has shown.
    QMap<QString, QString> m_notices;
    QTimer m_replayPace;
    QVariantAnimation m_motion;
    Chart m_from;
    Chart m_to;
    FigureLoader m_loader;
    Task m_looking;
};

} // namespace slipway
