#pragma once

#include "gui/charts/drawing.h"

#include <QAbstractScrollArea>

namespace slipway {

/// Shows a Chart in the colours of its palette. Dragging, Ctrl with the wheel, + and - zoom; a
/// double click or 0 zooms out. The arrow keys step through the marks, and Enter is a click.
class ChartView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit ChartView(QWidget *parent = nullptr);

    /// The zoom stays where the chart only has new values, as during a run.
    void setChart(Chart chart);
    const Chart &chart() const { return m_chart; }
    const ChartViewport &chartViewport() const { return m_viewport; }

    /// Enlarges all of it, lettering included.
    void setMagnification(double factor);
    void resetZoom();

    /// Those that show, in the coordinates of viewport().
    QList<PlacedMark> placedMarks();

    QSize sizeHint() const override { return {640, 360}; }
    QSize minimumSizeHint() const override { return {280, 160}; }

signals:
    void markActivated(const QVariant &subject);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void redraw();
    void drawIfStale();
    qsizetype markAt(QPointF point) const;
    void highlight(qsizetype mark);
    void showToolTip();
    void zoomTo(const QRectF &area);
    void zoomAround(QPointF centre, double factor);

    Chart m_chart;
    ChartViewport m_viewport;
    ChartLayout m_layout;
    QPixmap m_drawn; ///< Null while it is stale.
    double m_magnification = 1;
    qsizetype m_highlighted = -1;
    std::optional<QRectF> m_drag; ///< In the chart's coordinates, from where the button went down.
};

} // namespace slipway
