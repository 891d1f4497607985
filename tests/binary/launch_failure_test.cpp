#include "base/process.h"
#include "binary/fit/launch_failure.h"
#include "support/workshop.h"

#include <QDir>

namespace slipway {
namespace {

QString explanationOf(const Finished &finished, const LibraryClosure &closure = {},
                      const DeviceProfile &device = {})
{
    const std::optional<Error> error = explainLaunchFailure(finished, closure, device);
    return error ? error->message + u'\n' + error->hint : QString();
}

class LaunchFailureTest : public QObject
{
    Q_OBJECT

private slots:
    void explainsTheLoadersOfAndroidAndMusl_data()
    {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *output, const char *expected) {
            QTest::newRow(name) << QByteArray(output) << QString::fromUtf8(expected);
        };
        row("stl", "CANNOT LINK EXECUTABLE \"./a\": library \"libc++_shared.so\" not found",
            "ANDROID_STL=c++_static");
        row("openmp", "CANNOT LINK EXECUTABLE: library \"libomp.so\" not found\r\n",
            "-static-openmp");
        row("symbol", "cannot locate symbol \"getrandom\" referenced by \"./a\"",
            "defines getrandom");
        row("abi", "sh: ./a: not executable: 32-bit ELF file", "an ABI that the device cannot run");
        row("library's abi", "\"/data/libx.so\" is 32-bit instead of 64-bit", "/data/libx.so was");
        row("pages", "program alignment (4096) cannot be smaller than system page size (16384)",
            "max-page-size=16384");
        row("pie", "error: only position independent executables (PIE) are supported.", "-pie");
        row("patched code", "CANNOT LINK EXECUTABLE: \"/data/libx.so\" has text relocations",
            "-fPIC");
        row("dlopen", "libx.so: cannot open shared object file: No such file", "library libx.so");
        row("GNU env", "/usr/bin/env: ‘python9’: No such file or directory", "python9 is not on");
        row("busybox env", "env: can't execute 'lua': No such file or directory", "lua is not on");
        row("musl", "Error loading shared library libx.so.1: No such file or directory",
            "the library libx.so.1");
    }

    void explainsTheLoadersOfAndroidAndMusl()
    {
        QFETCH(QByteArray, output);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(explanationOf({.status = {1}, .err = output}), expected);
        VERIFY_CONTAINS(explanationOf({.status = {1}, .out = output}), expected);
        QCOMPARE(explanationOf({.err = output}), QString());
    }

    void aLibraryThatWasOnlyTriedDoesNotHideACrash()
    {
        VERIFY_CONTAINS(
            explanationOf({.status = {139, u"SIGSEGV"_s},
                           .err = "dlerror: libgpu.so: cannot open shared object file"}),
            u"SIGSEGV"_s);
    }

    void explainsTheRealLoader()
    {
        REQUIRE_TOOLS("gcc");
        const test::Workshop shop;
        const auto after = [&](const char *change) {
            shop.shell(change);
            return explanationOf(runProcess({shop.path(u"program"_s)}, {}).value());
        };
        QCOMPARE(
            after("echo 'int f() { return 0; }' >f.c; echo 'int f(); int main() { f(); }' >m.c\n"
                  "echo 'X_2.0 { *; };' >v; gcc -shared f.c -o libx.so -Wl,--version-script=v\n"
                  "gcc m.c -o program -L. -lx -Wl,-rpath,'$ORIGIN'"),
            QString());
        QString text = after("gcc -shared -Df=g f.c -o libx.so -Wl,--version-script=v");
        VERIFY_CONTAINS(text, "defines f."_L1);
        text = after("echo 'X_1.0 { *; };' >v; gcc -shared f.c -o libx.so -Wl,--version-script=v");
        VERIFY_CONTAINS(text, "libx.so is too old: it lacks X_2.0"_L1);
        text = after("rm libx.so");
        VERIFY_CONTAINS(text, "did not find the library libx.so"_L1);
    }

    void explainsAnIllegalInstruction()
    {
        const Finished finished{ExitStatus::fromLinuxSignal(4)};
        const DeviceProfile device{.cpuFeatures = {u"fp"_s, u"vfp"_s, u"asimdhp"_s}};
        VERIFY_CONTAINS(explanationOf(finished, {.elf = {.cpuFeatures = {u"neon"_s}}}, device),
                        "compiled for neon"_L1);
        VERIFY_CONTAINS(explanationOf(finished, {.elf = {{Architecture::AArch64, 64}}}, device),
                        "lacks atomics, asimddp"_L1);
        QCOMPARE(explanationOf({ExitStatus::fromLinuxSignal(11)}), QString());
    }

    void explainsEveryRecordedFailure()
    {
        const QString folder = test::samplePath(u"devices/linker-errors"_s);
        if (folder.isEmpty())
            QSKIP("SLIPWAY_SAMPLES is not set");
        const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files) {
            QVERIFY2(explainLaunchFailure({.status = {1}, .err = test::contentOf(file.filePath())}),
                     qPrintable(file.fileName()));
        }
    }
};

SLIPWAY_TEST(LaunchFailureTest)

} // namespace
} // namespace slipway

#include "launch_failure_test.moc"
