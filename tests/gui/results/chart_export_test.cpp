#include "base/installation.h"
#include "base/process.h"
#include "gui/results/made_results.h"

namespace slipway {

class ChartExportTest : public QObject
{
    Q_OBJECT

    /// The real program, in the project's folder and with no display.
    Finished runWindowProgram(const QString &line, Environment environment = {}) const
    {
        environment.insert({{u"QT_QPA_PLATFORM"_s, {}}, {u"DISPLAY"_s, {}}});
        return test::must(runProcess({.program = dataPath(u"../../bin/slipway-gui"_s),
                                      .arguments = line.split(u' '),
                                      .workingDirectory = m_folder.path(),
                                      .environment = environment},
                                     {}));
    }

    test::Scratch m_folder;

private slots:
    void initTestCase()
    {
        m_folder.write(u"slipway.yaml"_s, "format: 1\n");
        ResultStore store = test::must(ResultStore::open(m_folder.path(u".slipway/results.db"_s)));
        test::storeFullRun(store);
    }

    void savesTheChartThatItsFlagsDescribe()
    {
        const Finished saved = runWindowProgram(
            u"--export-chart out/map.svg --chart heat-map --set metric=peak_memory "
            "--only case=resnet --hide-serials --theme dark"_s);
        QVERIFY2(saved.status.succeeded(), saved.err.constData());
        const QByteArray svg = test::contentOf(m_folder.path(u"out/map.svg"_s));
        QVERIFY(svg.contains("Peak memory") && svg.contains("126 MB")
                && svg.contains("Galaxy S10"));
        QVERIFY(svg.contains("#1e2229") && !svg.contains("mobilenet"));
    }

    void theFileIsTheSameInEveryLocaleAndLanguage()
    {
        runWindowProgram(u"--export-chart plain.svg"_s, {{u"LC_ALL"_s, u"C.UTF-8"_s}});
        runWindowProgram(u"--export-chart local.svg"_s,
                         {{u"LC_ALL"_s, u"de_DE.UTF-8"_s}, {u"SLIPWAY_LANGUAGE"_s, u"zh_CN"_s}});
        QCOMPARE(test::contentOf(m_folder.path(u"local.svg"_s)),
                 test::contentOf(m_folder.path(u"plain.svg"_s)));
    }

    void badUsageIsExit2AndWritesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("advice");
        QTest::newRow("kind") << u"--export-chart c.png --chart heatmap"_s << u"heat-map"_s;
        QTest::newRow("choice") << u"--export-chart c.png --set metric=latncy"_s << u"latency"_s;
        QTest::newRow("filter") << u"--export-chart c.png --only thread=2"_s << u"threads"_s;
        QTest::newRow("run") << u"--export-chart c.png --run 99"_s << u"99"_s;
        QTest::newRow("suffix") << u"--export-chart c.gif"_s << u".svg"_s;
        QTest::newRow("flag") << u"--export-chart c.png --colour red"_s << u"--help"_s;
    }

    void badUsageIsExit2AndWritesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, advice);
        const Finished refused = runWindowProgram(line);
        QCOMPARE(refused.status.code, 2);
        VERIFY_CONTAINS(QString::fromUtf8(refused.err), advice);
        QVERIFY(QDir(m_folder.path()).entryList({u"c.*"_s}).isEmpty());
    }
};

SLIPWAY_TEST(ChartExportTest)

} // namespace slipway

#include "chart_export_test.moc"
