#include "base/process.h"
#include "support/cli.h"
#include "support/test.h"

using namespace slipway;
using namespace slipway::test;

/// Past a limit, the real program refuses with a message, and within a cap on its memory.
class LimitsTest : public QObject
{
    Q_OBJECT

    static CliResult runCapped(const Scratch &folder, const char *line)
    {
        // A sanitizer reserves terabytes at the start.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)                              \
    || __has_feature(thread_sanitizer)
        const QString cap;
#else
        const QString cap = u"ulimit -d 400000; "_s;
#endif
        Command command = slipwayCommand(words(line), folder.path());
        command.arguments = QStringList{u"-c"_s, cap + u"exec \"$0\" \"$@\""_s, command.program}
                            + command.arguments;
        command.program = u"sh"_s;
        const Finished finished = runProcess(command, {}).value();
        return {finished.status.code, QString::fromUtf8(finished.out),
                QString::fromUtf8(finished.err)};
    }

    static QByteArray numbersUpTo(int count, const char *form)
    {
        QByteArrayList items;
        for (int number = 1; number <= count; ++number)
            items << QByteArray(form).replace('#', QByteArray::number(number));
        return items.join(", ");
    }

private slots:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("The cap on memory is Linux's");
    }

    void projectFile_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const QByteArray hundred = '[' + numbersUpTo(100, "#") + ']';
        const QByteArray square = "matrix: {a: " + hundred + ", b: " + hundred + '}';
        QByteArray aliases = "x-0: &a0 x\n";
        for (int level = 1; level < 30; ++level) {
            const QByteArray below = "*a" + QByteArray::number(level - 1) + ", ";
            aliases += QByteArray("x-#: &a# [").replace('#', QByteArray::number(level))
                       + below.repeated(9) + "]\n";
        }
        QTest::newRow("size") << QByteArray(2 * MiB, '#') << u"limit of 1 MiB"_s;
        QTest::newRow("brackets") << QByteArray(MiB, '[') << u"limit of 32"_s;
        QTest::newRow("braces") << QByteArray("{a: ").repeated(MiB / 4) << u"limit of 32"_s;
        QTest::newRow("aliases") << aliases << u"limit of 2 MiB"_s;
        QTest::newRow("items") << "builds: {a: {lib_dirs: [" + QByteArray("a,").repeated(200'000)
                                      + "]}}"
                               << u"limit of 2000 items"_s;
        QTest::newRow("builds") << "x-b: &b {backend: cmake, " + square + "}\nbuilds: {"
                                       + numbersUpTo(1000, "b#: *b") + '}'
                                << u"make 10000000 builds"_s;
        QTest::newRow("jobs") << "builds: {a: &a {backend: cmake, prebuilt: .}, b: *a, c: *a}\n"
                                 "suites: {s: {builds: [a, b, c], "
                                     + square + "}}"
                              << u"more than 20000 combinations"_s;
    }

    void projectFile()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Scratch folder;
        folder.write(u"slipway.yaml"_s, text);
        const CliResult refused = runCapped(folder, "run --devices host");
        COMPARE_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.err, message);
    }

    void fileWithoutEnd()
    {
        const Scratch folder;
        for (const char *line : {"run --project /dev/zero", "import /dev/zero",
                                 "mace run --dry-run --device_conf /dev/zero"}) {
            const CliResult refused = runCapped(folder, line);
            COMPARE_EXIT(refused, 2);
            VERIFY_CONTAINS(refused.err, u"larger than the limit"_s);
        }
    }

    void logOfTooManyLines()
    {
        const Scratch folder;
        folder.write(u"log.txt"_s, QByteArray("a\n").repeated(5'000'000));
        const CliResult refused = runCapped(folder, "import log.txt");
        COMPARE_EXIT(refused, 2);
        VERIFY_CONTAINS(refused.err, u"larger than the limit"_s);
    }

    void programThatPrintsWithoutEnd_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("short lines") << QByteArray("yes");
        QTest::newRow("one line") << QByteArray("cat /dev/zero");
        QTest::newRow("progress bar") << QByteArray(R"(yes | tr '\n' '\r' >&2)");
    }

    void programThatPrintsWithoutEnd()
    {
        QFETCH(QByteArray, body);
        const Scratch folder;
        folder.script(u"out/bench"_s, body);
        folder.write(u"slipway.yaml"_s,
                     "builds: {b: {backend: cmake, prebuilt: out}}\n"
                     "suites: {s: {builds: b, program: bench, output: benchncnn}}\n");
        const CliResult ended = runCapped(folder, "run --devices host");
        COMPARE_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.text(), u"printed more than 32 MiB"_s);
    }

    void buildThatPrintsWithoutEnd_data()
    {
        programThatPrintsWithoutEnd_data();
    }

    void buildThatPrintsWithoutEnd()
    {
        QFETCH(QByteArray, body);
        const Scratch folder;
        folder.script(u"engine/chatter"_s, body);
        folder.write(u"engine/CMakeLists.txt"_s,
                     "cmake_minimum_required(VERSION 3.20)\nproject(engine NONE)\n"
                     "add_custom_target(loud ALL ${CMAKE_SOURCE_DIR}/chatter USES_TERMINAL)\n");
        folder.write(u"slipway.yaml"_s, "builds: {b: {backend: cmake, source: engine}}\n");
        const CliResult ended = runCapped(folder, "build");
        COMPARE_EXIT(ended, 1);
        VERIFY_CONTAINS(ended.text(), u"printed more than 256 MiB"_s);
    }
};

SLIPWAY_TEST(LimitsTest)
#include "limits_test.moc"
