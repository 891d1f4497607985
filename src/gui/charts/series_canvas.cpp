#include "gui/charts/series_canvas.h"

#include <QBarSet>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <array>

namespace slipway {
namespace {

constexpr double canvasMargin = 20; // For markers on the plot's edge.

} // namespace

SeriesCanvas::SeriesCanvas(const Sheet &sheet)
    : m_sheet(sheet), m_scene(std::make_unique<QGraphicsScene>()), m_chart(new QChart)
{
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene->addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
}

SeriesCanvas::~SeriesCanvas() = default;

void SeriesCanvas::addBars(const QList<Bar> &bars, int lanes, double start, double thickness)
{
    // Stacked, with one bar in each stack: unlike a group, that leaves no hole for an absent bar.
    QMap<QRgb, QList<qreal>> lengthsByColor;
    for (const Bar &bar : bars) {
        QList<qreal> &lengths = lengthsByColor[bar.color.rgb()];
        lengths.resize(lanes);
        lengths[lanes - 1 - bar.lane] = bar.end - start;
    }
    auto *series = new QHorizontalStackedBarSeries;
    series->setBarWidth(thickness);
    for (const auto &[color, lengths] : lengthsByColor.asKeyValueRange()) {
        auto *set = new QBarSet(QString());
        set->append(lengths);
        set->setBrush(QColor(color));
        set->setPen(Qt::NoPen);
        series->append(set);
    }
    add(series, {-start, 1 - start}, {-0.5, lanes - 0.5});
}

void SeriesCanvas::addLine(const QList<QPointF> &points, const QPen &pen)
{
    auto *series = new QLineSeries;
    series->replace(points);
    series->setPen(pen);
    add(series);
}

void SeriesCanvas::addPoints(const QList<QPointF> &points, const QColor &color, double size,
                             qsizetype shape)
{
    static constexpr std::array shapes{
        QScatterSeries::MarkerShapeCircle, QScatterSeries::MarkerShapeRectangle,
        QScatterSeries::MarkerShapeTriangle, QScatterSeries::MarkerShapeRotatedRectangle};
    auto *series = new QScatterSeries;
    series->setMarkerShape(shapes.at(size_t(shape) % shapes.size()));
    series->setMarkerSize(size);
    series->setBrush(color);
    series->setPen(color.alpha() == 255 ? QPen(m_sheet.paper, 1) : QPen(Qt::NoPen));
    series->replace(points);
    add(series);
}

void SeriesCanvas::draw()
{
    const QRectF whole =
        m_sheet.layout.plot.adjusted(-canvasMargin, -canvasMargin, canvasMargin, canvasMargin);
    m_chart->setMinimumSize(1, 1);
    m_chart->setGeometry({{}, whole.size()});
    m_chart->setPlotArea({{canvasMargin, canvasMargin}, m_sheet.layout.plot.size()});
    m_chart->layout()->activate();
    m_sheet.painter.setBrush(Qt::NoBrush); // Qt Charts would fill a dashed line with it.
    m_scene->render(&m_sheet.painter, whole, {{}, whole.size()});
}

void SeriesCanvas::add(QAbstractSeries *series, ValueRange across, ValueRange up)
{
    m_chart->addSeries(series);
    for (const auto &[side, range] : {std::pair(Qt::AlignBottom, across), {Qt::AlignLeft, up}}) {
        auto *axis = new QValueAxis;
        axis->setTickCount(2);
        axis->hide();
        m_chart->addAxis(axis, side);
        series->attachAxis(axis);
        axis->setRange(range.low, range.high);
    }
}

} // namespace slipway
