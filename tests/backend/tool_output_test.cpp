#include "expected_values.h"
#include "pipeline/import/read_log.h"
#include "support/test.h"

#include <QRandomGenerator>

namespace slipway::test {
namespace {

QString fixtureLog(const QString &relative)
{
    return sourcePath("tests/backend/fixtures/"_L1 + relative);
}

QString withLinePrefix(const QString &text, const QString &prefix, const QString &suffix = {})
{
    return prefix + text.trimmed().replace(u'\n', suffix + u'\n' + prefix) + suffix + u'\n';
}

/// The same log, as it comes out of the things that carry it.
QMap<QString, QString> carriedFormsOf(const QString &text)
{
    return {{u"as written"_s, text},
            {u"CRLF"_s, withLinePrefix(text, {}, u"\r"_s)},
            {u"an old adb shell"_s, withLinePrefix(text, {}, u"\r\r"_s)},
            {u"colour"_s, withLinePrefix(text, u"\x1b[0;32m"_s, u"\x1b[m"_s)},
            {u"logcat"_s, withLinePrefix(text, u"03-14 09:26:53.589  4321  4321 I bench   : "_s)},
            {u"brief logcat"_s, withLinePrefix(text, u"I/bench   ( 4321): "_s)},
            {u"CI"_s, withLinePrefix(text, u"2026-03-14T09:26:53.5897932Z "_s)},
            {u"blank lines"_s, withLinePrefix(text, {}, u"\n"_s)},
            {u"prompts"_s, u"[me@desk ~]$ ./bench 8 4\n"_s + text + "\n[me@desk ~]$ "_L1}};
}

Result<ParsedLog> parsedText(const QString &text, const QString &format = {})
{
    return parseLog({u"log"_s, text}, format, BackendRegistry::installed());
}

} // namespace

class ToolOutputTest : public QObject
{
    Q_OBJECT

    static void checkTable(const QString &table)
    {
        QMap<QString, QList<ExpectedValue>> byFile;
        for (const ExpectedValue &row : readExpectedValues(table))
            byFile[row.file] << row;
        QVERIFY(!byFile.isEmpty());

        QStringList problems;
        for (const auto &[file, rows] : byFile.asKeyValueRange()) {
            const QString format = file.section(u'/', 0, 0);
            const QString text =
                QString::fromUtf8(contentOf(QFileInfo(table).dir().filePath(file)));
            const QMap<QString, QString> forms = carriedFormsOf(text);
            for (const auto &[form, log] : forms.asKeyValueRange()) {
                // A lone bracket is all that one tool leaves on stdout, and could be anything.
                const auto parsed = parsedText(log, text.trimmed() == "["_L1 ? format : QString());
                if (!parsed || parsed->format != format) {
                    problems << u"%1 (%2): %3"_s.arg(
                        file, form, parsed ? parsed->format : parsed.error().message);
                    continue;
                }
                for (const ExpectedValue &row : rows) {
                    if (const QString actual = mismatchOf(row, parsed->report); !actual.isEmpty()) {
                        problems << u"%1 (%2): %3 %4 is %5, not %6 %7"_s.arg(
                            file, form, row.caseName, row.metric, actual, row.value, row.unit);
                    }
                }
            }
        }
        for (const QString &problem : problems)
            qWarning().noquote() << problem;
        QCOMPARE(problems.size(), 0);
    }

private slots:
    void fixturesGiveTheirValues() { checkTable(fixtureLog(u"EXPECTED.tsv"_s)); }

    void recordedLogsGiveTheirValues()
    {
        const QString table = samplePath(u"tools/EXPECTED.tsv"_s);
        if (table.isEmpty())
            QSKIP("SLIPWAY_SAMPLES names no folder of recorded logs.");
        checkTable(table);
    }

    void noFormatPassesOnNothing()
    {
        const BackendRegistry &registry = BackendRegistry::installed();
        for (const QString &format : registry.formats()) {
            for (const QString &text : {QString(), u"Segmentation fault\n"_s}) {
                const Report report = (*registry.readerOf(format))->parse(format, {text});
                QVERIFY2(report.failure && report.cases.isEmpty(), qPrintable(format));
            }
        }
    }

    void aLaunchThatIsCutOffFailsALogOfGoodOnes_data()
    {
        QTest::addColumn<QString>("fixture");
        QTest::addColumn<QString>("start");
        QTest::newRow("litert") << u"tflite-benchmark_model/gpu-profile.txt"_s << u"STARTING!"_s;
        QTest::newRow("ncnn") << u"benchncnn/two-launches.txt"_s << u"loop_count = 8"_s;
        QTest::newRow("mnn") << u"mnn-benchmark/vulkan.txt"_s << u"Forward type: CPU thread=4"_s;
        QTest::newRow("onnxruntime") << u"onnxruntime_perf_test/verbose.txt"_s
                                     << u"Setting intra_op_num_threads to 4\n"
                                        "Session creation time cost: 0.1 s"_s;
    }

    void aLaunchThatIsCutOffFailsALogOfGoodOnes()
    {
        QFETCH(QString, fixture);
        QFETCH(QString, start);
        const QString whole = QString::fromUtf8(contentOf(fixtureLog(fixture)));
        const Report good = parsedText(whole).value().report;
        QVERIFY(!good.failure);
        const Report cut = parsedText(whole + start).value().report;
        QCOMPARE(cut.cases.size(), good.cases.size());
        VERIFY_CONTAINS(cut.failure.value_or(Error()).message, "at least one launch"_L1);
    }

    /// Every parser gets every fixture, cut and spliced. None may crash, or say nothing.
    void damagedLogsAreSurvived()
    {
        QStringList logs;
        for (const ExpectedValue &row : readExpectedValues(fixtureLog(u"EXPECTED.tsv"_s)))
            logs << QString::fromUtf8(contentOf(fixtureLog(row.file)));
        logs.removeDuplicates();
        const BackendRegistry &registry = BackendRegistry::installed();
        QRandomGenerator random(6);
        for (int round = 0; round < 300; ++round) {
            const QString &head = logs[random.bounded(logs.size())];
            const QString &tail = logs[random.bounded(logs.size())];
            QString text =
                head.first(random.bounded(head.size())) + tail.last(random.bounded(tail.size()));
            text.remove(random.bounded(text.size() + 1), random.bounded(8));
            for (const QString &format : registry.formats()) {
                const Report report = (*registry.readerOf(format))->parse(format, {text});
                QVERIFY2(report.failure || !report.cases.isEmpty(), qPrintable(format + text));
            }
        }
    }
};

SLIPWAY_TEST(ToolOutputTest)

} // namespace slipway::test

#include "tool_output_test.moc"
