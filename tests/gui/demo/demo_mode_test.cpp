#include "cli/run/script_project.h"
#include "gui/demo/deck.h"
#include "gui/demo/demo_mode.h"
#include "gui/results/made_results.h"
#include "gui/run/run_control.h"

#include <QLabel>

namespace slipway {

class DemoModeTest : public QObject
{
    Q_OBJECT

    static DemoMode *present(test::Window &window, RunId run)
    {
        DemoMode *demo = DemoMode::open(window.workspace(), run, &window);
        demo->showNormal();
        demo->resize(1280, 720);
        demo->activateWindow();
        test::eventually([demo] { return demo->isActiveWindow(); });
        return demo;
    }

    static void waitForSlide(test::Window &window,
                             const std::function<bool(const Chart &)> &condition)
    {
        QVERIFY(
            test::eventually([&] { return condition(window.child<ChartView>("slide")->chart()); }));
    }

    static void waitForBadge(test::Window &window, const char *start)
    {
        QVERIFY(test::eventually([&] {
            return window.child<QLabel>("badge")->text().startsWith(QString::fromUtf8(start));
        }));
    }

private slots:
    void keysStepThroughRacesAndSavedChartsAndShowSerials()
    {
        test::Window window;
        ResultStore store = test::openResults(window);
        const RunId run = test::storeFullRun(store);
        VERIFY_OK(
            addSavedChart(window.workspace().project(),
                          {run, {.kind = u"heat-map"_s, .only = {{u"threads"_s, {u"4"_s}}}}}));
        DemoMode *demo = present(window, run);
        waitForSlide(window,
                     [](const Chart &chart) { return chart.subtitle.startsWith("mobilenet"_L1); });
        test::screenshot(demo, u"demo-race"_s);
        QTest::keyClick(demo, Qt::Key_Right);
        waitForSlide(window,
                     [](const Chart &chart) { return chart.subtitle.startsWith("resnet"_L1); });
        QVERIFY(std::ranges::is_sorted(
            test::marksOf(window.child<ChartView>("slide")->chart()).first(17), {},
            &ChartMark::value));

        QTest::keyClick(demo, Qt::Key_Space);
        waitForSlide(window, [](const Chart &chart) {
            return chart.series.value(2).name == "Galaxy S10"_L1;
        });
        QCOMPARE(window.child<QLabel>("place")->text(), u"3 / 3"_s);
        test::screenshot(demo, u"demo-saved"_s);
        QTest::keyClick(demo, Qt::Key_H);
        waitForSlide(window, [](const Chart &chart) {
            return chart.series.value(2).name == test::madeSerial;
        });

        QTest::keyClick(demo, Qt::Key_Delete);
        QVERIFY(test::must(savedCharts(window.workspace().project())).isEmpty());
        QTest::keyClick(demo, Qt::Key_Escape);
        QVERIFY(test::eventually([&] { return !window.findChild<DemoMode *>(); }));
    }

    void aRaceThatWouldNotFitAScreenIsParted()
    {
        RunSummary run;
        for (int device = 0; device < 12; ++device) {
            for (const int threads : {1, 4}) {
                for (const QString &build : {u"old"_s, u"new"_s})
                    run.cells << Cell{
                        {QString::number(device), build, u"net"_s, {{u"threads"_s, threads}}}};
            }
        }
        const QList<SavedChart> slides = slidesOf(run, false);
        QCOMPARE(slides.size(), 4);
        for (const Cell &cell : std::as_const(run.cells)) {
            QCOMPARE(
                std::ranges::count_if(
                    slides, [&](const SavedChart &slide) { return slide.spec.shows(cell.key); }),
                1);
        }
    }

    void withNothingToRunItSaysWhatToDo()
    {
        test::Window window;
        DemoMode *demo = present(window, 0);
        waitForSlide(window, [](const Chart &chart) { return chart.note.contains("Esc"_L1); });
        test::screenshot(demo, u"demo-empty"_s);
    }

    void aRunOfTestsIsOneSlideThatSaysWhatToDo()
    {
        test::Window window;
        ResultStore store = test::openResults(window);
        DemoMode *demo = present(window, test::storeTestRun(store));
        waitForSlide(window, [](const Chart &chart) { return chart.note.contains("tests"_L1); });
        QCOMPARE(window.child<QLabel>("place")->text(), u"1 / 1"_s);
        test::screenshot(demo, u"demo-tests"_s);
    }

    void withNoDeviceAtHandItReplaysAndSaysSo()
    {
        test::Window window;
        ResultStore store = test::openResults(window);
        DemoMode *demo =
            present(window, test::storeMadeRun(store, {{u"released"_s, 10}, {u"engine"_s, 7}}));
        waitForBadge(window, "Measured");
        QTest::keyClick(demo, Qt::Key_R);
        waitForBadge(window, "REPLAY");
        VERIFY_CONTAINS(window.child<QLabel>("notice")->text(), "No device"_L1);
        waitForSlide(window, [](const Chart &chart) { return chart.rows.value(0) == "engine"_L1; });
        test::screenshot(demo, u"demo-replay"_s);
        QCOMPARE(test::must(store.runs({})).size(), 1);
    }

    void withADeviceAtHandItRacesLive()
    {
        test::ScriptProject project;
        project.addBuild("released", "echo 'time: 10 ms'");
        project.addBuild("engine", "echo 'time: 7 ms'");
        project.save();
        test::Window window;
        window.openFile(project.path());
        DemoMode *demo = present(window, 0);
        for (const auto run : {"run 1"_L1, "run 2"_L1}) {
            QTest::keyClick(demo, Qt::Key_R);
            waitForSlide(window, [&](const Chart &chart) {
                return chart.subtitle.endsWith(run) && test::marksOf(chart).value(0).value == 7
                       && !window.workspace().service<RunControl>().isRunning();
            });
        }
    }
};

SLIPWAY_TEST(DemoModeTest)

} // namespace slipway

#include "demo_mode_test.moc"
