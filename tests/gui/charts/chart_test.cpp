#include "gui/charts/chart_file.h"
#include "gui/charts/chart_view.h"
#include "gui/window.h"

#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>
#include <QXmlStreamReader>

namespace slipway {

class ChartTest : public QObject
{
    Q_OBJECT

    static constexpr QRgb blue = 0xff0072b2;

    static Chart barsOf(const QList<double> &values)
    {
        Chart chart{.title = u"Latency"_s, .series = {{}}, .values = {.unit = u"ms"_s}};
        for (const double value : values) {
            chart.series[0].marks.append(
                {.position = double(chart.rows.size()), .value = value, .subject = value});
            chart.rows << QString::number(value);
        }
        return chart;
    }

    /// How many pixels of the first series' colour lie on the line through a mark.
    static int paintedLength(ChartView &view, qsizetype mark)
    {
        const int y = int(view.placedMarks().at(mark).area.center().y());
        const QImage image = view.viewport()->grab().toImage();
        int length = 0;
        for (int x = 0; x < image.width(); ++x)
            length += image.pixel(x, y) == blue ? 1 : 0;
        return length;
    }

    static void present(ChartView &view, const Chart &chart)
    {
        view.resize(900, 400);
        view.setChart(chart);
        view.show();
    }

    static QString tickText(const Scale &scale)
    {
        QStringList labels;
        for (const Tick &tick : scale.ticks(6))
            labels << tick.label;
        return labels.join(u' ');
    }

private slots:
    void initTestCase()
    {
        QLocale::setDefault(QLocale::English);
        applyTheme(Appearance::Light);
    }

    void barsAreAsLongAsTheirValues()
    {
        ChartView view;
        present(view, barsOf({10, 40, 20}));
        const int longest = paintedLength(view, 1);
        QVERIFY(longest > 600);
        QVERIFY(std::abs(paintedLength(view, 0) - longest / 4) <= 2);
        QVERIFY(std::abs(paintedLength(view, 2) - longest / 2) <= 2);
    }

    void aGridLineStandsWhereABarOfItsValueEnds()
    {
        Chart chart = barsOf({10, 40, 20});
        chart.rows << u"empty"_s;
        ChartView view;
        present(view, chart);
        const QRectF bar = view.placedMarks().last().area;
        const QImage image = view.viewport()->grab().toImage();
        const QPoint belowItsEnd(int(bar.left()) + paintedLength(view, 2), int(bar.bottom()) + 30);
        const auto isPaper = [&](int dx) {
            return image.pixelColor(belowItsEnd + QPoint(dx, 0)) == Qt::white;
        };
        QVERIFY(!std::ranges::all_of(QList{-1, 0, 1, 2}, isPaper));
        QVERIFY(isPaper(-4) && isPaper(5));
    }

    void aFailureAmongTheRowsOutOfViewIsMentioned()
    {
        Chart chart = barsOf(QList<double>(60, 1));
        chart.series[0].marks.last().state = ChartMark::State::Failed;
        const test::Scratch scratch;
        VERIFY_OK(saveChart(chart, scratch.path(u"all.svg"_s), qApp->palette()));
        QVERIFY(!test::contentOf(scratch.path(u"all.svg"_s)).contains("out of view"));
        chart.rows << QStringList(300, u"more"_s);
        VERIFY_OK(saveChart(chart, scratch.path(u"end.svg"_s), qApp->palette(), {.firstRow = 100}));
        QVERIFY(test::contentOf(scratch.path(u"end.svg"_s)).contains("1 failed out of view"));
    }

    void aLogScaleSpacesPowersOfTenEvenly()
    {
        Chart chart = barsOf({1, 10, 100});
        chart.values.logarithmic = true;
        ChartView view;
        present(view, chart);
        QVERIFY(paintedLength(view, 0) > 100);
        QVERIFY(
            std::abs(paintedLength(view, 0) + paintedLength(view, 2) - 2 * paintedLength(view, 1))
            <= 3);
    }

    void ticksAreRoundAndInASensibleUnit()
    {
        const Scale small({.title = u"Time"_s, .unit = u"ms"_s, .fromZero = true}, {0.41});
        QCOMPARE(small.title(), u"Time (µs)"_s);
        QCOMPARE(tickText(small), u"0 100 200 300 400"_s);
        QCOMPARE(tickText(Scale({.unit = u"ratio"_s}, {0.9, 1.12})), u"−10% −5% 0% +5% +10%"_s);
        QCOMPARE(tickText(Scale({.logarithmic = true}, {1, 10'000})), u"1 10 100 1,000 10,000"_s);
    }

    void decimatingKeepsEverySpike()
    {
        QRandomGenerator random(7);
        QList<QPointF> trace;
        for (int x = 0; x < 100'000; ++x)
            trace.append({double(x), x % 9973 == 5000 ? 100.0 + x : random.generateDouble()});
        const QList<QPointF> kept = decimate(trace, Scale({}, {0, 1e5}), 500);
        QVERIFY(kept.size() <= 4 * 500);
        QCOMPARE(std::count_if(kept.begin(), kept.end(), [](QPointF p) { return p.y() > 1; }), 10);
        QVERIFY(std::is_sorted(kept.begin(), kept.end(),
                               [](QPointF a, QPointF b) { return a.x() < b.x(); }));
    }

    void theMouseAndTheKeyboardBothReachAMark()
    {
        ChartView view;
        present(view, barsOf({10, 40, 20}));
        const QSignalSpy activated(&view, &ChartView::markActivated);
        for (const auto key : {Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(&view, key);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.placedMarks().at(1).area.center().toPoint());
        QCOMPARE(QList<QVariantList>(activated), (QList<QVariantList>{{20.0}, {40.0}}));
    }

    void aZoomOutlastsNewValuesUntilADoubleClick()
    {
        ChartView view;
        present(view, barsOf({10, 40}));
        const int whole = paintedLength(view, 0);
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {60, 100});
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, {350, 100});
        view.setChart(barsOf({10, 40}));
        QVERIFY(paintedLength(view, 0) > 2 * whole);
        QTest::mouseDClick(view.viewport(), Qt::LeftButton);
        QCOMPARE(paintedLength(view, 0), whole);
    }

    void manyRowsScroll()
    {
        QList<double> values(500);
        std::iota(values.begin(), values.end(), 1);
        ChartView view;
        present(view, barsOf(values));
        QVERIFY(view.placedMarks().size() < 30);
        view.verticalScrollBar()->setValue(view.verticalScrollBar()->maximum());
        QCOMPARE(view.placedMarks().last().mark.value, 500);
    }

    void theNoteOfAnEmptyChartIsShownWhole()
    {
        const test::Scratch scratch;
        const Chart chart{.note = u"word "_s.repeated(70) + "\nPress R."_L1};
        VERIFY_OK(saveChart(chart, scratch.path(u"note.svg"_s), qApp->palette()));
        const QByteArray picture = test::contentOf(scratch.path(u"note.svg"_s));
        QCOMPARE(picture.count("word"), 70);
        QVERIFY(picture.contains("Press R."));
    }

    void savesEachFormat()
    {
        const test::Scratch scratch;
        for (const QString &format : chartFileFormats())
            VERIFY_OK(
                saveChart(barsOf({10, 40}), scratch.path("chart."_L1 + format), qApp->palette()));
        const QImage image(scratch.path(u"chart.png"_s));
        QCOMPARE(image.size(), QSize(1920, 1080));
        QCOMPARE(image.pixel(300, 420), blue);
        const QByteArray svg = test::contentOf(scratch.path(u"chart.svg"_s));
        QVERIFY(svg.contains("#0072b2") && !svg.contains("<image"));
        QVERIFY(test::contentOf(scratch.path(u"chart.pdf"_s)).startsWith("%PDF"));
        QVERIFY(!saveChart({}, scratch.path(u"chart.bmp"_s), qApp->palette()));
    }

    void anyTextAndAnyNumberGiveAWellFormedPicture()
    {
        const QStringList pieces{u"<b>"_s, u"&amp;"_s, u"</text>"_s, u"%1"_s,
                                 u"\"'"_s, u"模型"_s,  u"]]>"_s};
        const QList<double> numbers{0, -1, 1, 1, 2.5, 1e-300, 1e300, qQNaN(), qInf()};
        QRandomGenerator random(11);
        const auto pick = [&](const auto &from) {
            return from[random.bounded(int(from.size()))];
        };
        const test::Scratch scratch;
        for (int round = 0; round < 60; ++round) {
            const QString text = pick(pieces) + pick(pieces);
            Chart chart = barsOf({pick(numbers), pick(numbers), pick(numbers)});
            chart.kind = Chart::Kind(round % 6);
            chart.title = chart.series[0].name = chart.rows[0] = text;
            chart.subtitle = u"\x01\x1b[0m"_s;
            chart.values.logarithmic = random.bounded(2) == 1;
            chart.series[0].marks[0].interval = {pick(numbers), pick(numbers)};
            VERIFY_OK(saveChart(chart, scratch.path(u"c.svg"_s), qApp->palette()));

            QXmlStreamReader reader(test::contentOf(scratch.path(u"c.svg"_s)));
            QString lettering;
            while (!reader.atEnd()) {
                if (reader.readNext() == QXmlStreamReader::Characters)
                    lettering += reader.text().trimmed();
            }
            QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
            VERIFY_CONTAINS(lettering, text);
        }
    }
};

SLIPWAY_TEST(ChartTest)

} // namespace slipway

#include "chart_test.moc"
