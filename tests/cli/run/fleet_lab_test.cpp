#include "devices/device_lock.h"
#include "script_project.h"
#include "support/lab.h"

namespace slipway::test {

class FleetLabTest : public QObject
{
    Q_OBJECT

    /// The third launch on each device says so in `marker`, and hangs.
    static QByteArray hangsOnThirdLaunch(const QByteArray &marker)
    {
        return "echo >>" + marker + "; n=$(($(wc -l <" + marker
               + "))); [ $n != 3 ] || exec sleep 600; echo time: $n ms";
    }

    static qint64 sizeOf(const QString &path) { return QFileInfo(path).size(); }

private slots:
    void skipsADeviceThatDoesNotFit()
    {
        const LabBoard board(u"arm64"_s);
        const LabBoard oldBoard(u"armhf"_s);
        ScriptProject project;
        project.addBuild("engine", {});
        compileFor(u"aarch64-linux-gnu"_s,
                   "#include <cstdio>\nint main() { puts(\"time: 4 ms\"); }",
                   project.path(u"engine/bench"_s));
        project.save("launches: 2", board.yaml() + oldBoard.yaml());

        const CliResult all = project.slipway(u"run --json"_s);
        COMPARE_EXIT(all, 0);
        QCOMPARE(statusOf(all, {{u"device"_s, board.name()}}), u"passed"_s);
        QCOMPARE(statusOf(all, {{u"device"_s, oldBoard.name()}}), u"skipped"_s);
        VERIFY_CONTAINS(all.err, "Skipping `engine`"_L1);

        const CliResult random = project.slipway(u"run --devices random --json"_s);
        COMPARE_EXIT(random, 0);
        QCOMPARE(random.results().size(), 1);
        COMPARE_EXIT(project.slipway("run --devices "_L1 + oldBoard.name()), 3);
    }

    void doesNotWaitForADeviceThatDoesNotFit()
    {
        const LabPhone phone;
        const auto lock = DeviceLock::tryAcquire({.lockIds = {phone.hardwareSerial()}});
        QVERIFY(lock && *lock);
        ScriptProject project;
        project.addBuild("engine", {});
        compileFor({}, "#include <cstdio>\nint main() { puts(\"time: 4 ms\"); }",
                   project.path(u"engine/bench"_s));
        project.save();
        const CliResult run = project.slipway(u"run --lock-timeout 1s --json"_s);
        COMPARE_EXIT(run, 0);
        QCOMPARE(statusOf(run, {{u"device"_s, phone.serial()}}), u"skipped"_s);
    }

    void aProgramThatNoLongerLoadsOnOneDeviceFailsThePinnedGate()
    {
        const LabPhone phone;
        ScriptProject project;
        project.addBuild("engine", "echo time: 4 ms");
        project.save("launches: 3");
        COMPARE_EXIT(project.slipway(u"run"_s), 0);
        COMPARE_EXIT(project.slipway(u"baseline 1"_s), 0);
        compileFor({}, "#include <cstdio>\nint main() { puts(\"time: 4 ms\"); }",
                   project.path(u"engine/bench"_s));
        COMPARE_EXIT(project.slipway(u"run --fail-if-slower 3%"_s), 3);
        COMPARE_EXIT(project.slipway(u"run --fail-if-slower 3% --devices host"_s), 0);
    }

    void aFileThatIsNoProgramIsNeverAPass()
    {
        const LabPhone phone;
        const Scratch project;
        project.script(u"engine/good"_s, "true");
        project.write(u"engine/empty"_s, {});
        project.write(u"engine/blank"_s, "\n");
        project.write(u"tests.txt"_s, "good empty blank\n");
        project.write(u"slipway.yaml"_s, R"(format: 1
builds: {engine: {backend: cmake, prebuilt: engine}}
suites: {unit: {builds: [engine], tests: {list: tests.txt}}}
)");
        const CliResult run =
            runSlipway(words("run --json --devices") << phone.serial(), project.path());
        COMPARE_EXIT(run, 2);
        QCOMPARE(statusOf(run, {{u"case"_s, u"good"_s}}), u"passed"_s);
        QCOMPARE(run.results({{u"status"_s, u"failed"_s}}).size(), 2);
    }

    void aNamedPhoneThatIsOfflineFailsAloneAndIsResumed()
    {
        const LabPhone phone;
        phone.powerOff();
        QTRY_VERIFY_WITH_TIMEOUT(labAdb({u"devices"_s}).contains("offline"), 60'000);
        ScriptProject project;
        project.addBuild("engine", "echo time: 4 ms");
        project.save();
        const QString line = "run --json --devices host,"_L1 + phone.serial();
        const CliResult run = project.slipway(line);
        COMPARE_EXIT(run, 3);
        QCOMPARE(statusOf(run, {{u"device"_s, u"host"_s}}), u"passed"_s);
        QCOMPARE(statusOf(run, {{u"device"_s, phone.serial()}}), u"failed"_s);

        phone.pullCable();
        phone.plugIn();
        labAdb({u"disconnect"_s, phone.serial()});
        for (const char *other : {"--devices host", "--launches 9", "--fail-if-slower 3%"})
            COMPARE_EXIT(project.slipway("run --resume "_L1 + QLatin1String(other)), 2);
        const CliResult resumed = project.slipway(line + " --resume"_L1);
        COMPARE_EXIT(resumed, 0);
        QCOMPARE(resumed.results({{u"status"_s, u"passed"_s}}).size(), 2);
    }

    void aPhoneThatReturnsCarriesOn()
    {
        const LabPhone phone;
        ScriptProject project;
        project.addBuild("engine", hangsOnThirdLaunch("/data/local/tmp/count"));
        project.save("launches: 4");
        QProcess process;
        project.start(process, "run --json --grace 5min --devices "_L1 + phone.serial());
        QTRY_COMPARE_WITH_TIMEOUT(sizeOf(phone.path(u"/data/local/tmp/count"_s)), 3, 120'000);
        phone.pullCable();
        phone.plugIn();

        const CliResult run = ScriptProject::finish(process);
        COMPARE_EXIT(run, 0);
        QCOMPARE(latencyOf(run.results().value(0))["launches"_L1].toArray(),
                 (QJsonArray{1, 2, 4, 5}));
    }

    void aLostBoardFailsAloneAndIsResumed()
    {
        const LabBoard board;
        ScriptProject project;
        project.addBuild("engine", "[ -n \"$SSH_CONNECTION\" ] || exec echo time: 9 ms\n"
                                       + hangsOnThirdLaunch("~/count"));
        project.save("launches: 4", board.yaml());
        QProcess process;
        project.start(process, u"run --json --grace 1s"_s);
        QTRY_COMPARE_WITH_TIMEOUT(sizeOf(board.path(u"home/board/count"_s)), 3, 120'000);
        board.pullCable();

        const CliResult run = ScriptProject::finish(process);
        COMPARE_EXIT(run, 3);
        QCOMPARE(statusOf(run, {{u"device"_s, board.name()}}), u"failed"_s);
        QCOMPARE(launchesOf(run.results({{u"device"_s, u"host"_s}}).value(0)), 4);

        board.plugIn();
        const CliResult resumed = project.slipway(u"run --resume --json"_s);
        COMPARE_EXIT(resumed, 0);
        QCOMPARE(latencyOf(resumed.results({{u"device"_s, board.name()}}).value(0))["launches"_L1]
                     .toArray(),
                 (QJsonArray{1, 2, 4, 5}));
    }

    void aMissingPhoneDoesNotHoldUpAResumedRun()
    {
        const std::array<LabPhone, 2> phones;
        ScriptProject project;
        project.addBuild("engine", hangsOnThirdLaunch("/data/local/tmp/count"));
        project.save("launches: 4");
        QProcess process;
        project.start(process,
                      "run --devices "_L1 + phones[0].serial() + u',' + phones[1].serial());
        for (const LabPhone &phone : phones)
            QTRY_COMPARE_WITH_TIMEOUT(sizeOf(phone.path(u"/data/local/tmp/count"_s)), 3, 120'000);
        process.kill();
        ScriptProject::finish(process);

        phones[0].pullCable();
        const CliResult partly = project.slipway(u"run --resume --json"_s);
        COMPARE_EXIT(partly, 3);
        QCOMPARE(launchesOf(partly.results({{u"device"_s, phones[1].serial()}}).value(0)), 4);
        QCOMPARE(project.slipway(u"results --json"_s).json()["status"_L1], "interrupted"_L1);
        phones[0].plugIn();
        const CliResult wholly = project.slipway(u"run --resume --json"_s);
        COMPARE_EXIT(wholly, 0);
        QCOMPARE(launchesOf(wholly.results({{u"device"_s, phones[0].serial()}}).value(0)), 4);
    }

    void waitsForADeviceThatIsInUse()
    {
        const LabPhone phone;
        ScriptProject project;
        project.addBuild("engine", hangsOnThirdLaunch("/data/local/tmp/count"));
        project.save("launches: 3");
        QProcess holder;
        project.start(holder, "run --devices "_L1 + phone.serial());
        QTRY_COMPARE_WITH_TIMEOUT(sizeOf(phone.path(u"/data/local/tmp/count"_s)), 3, 120'000);

        const CliResult waited =
            project.slipway("run --lock-timeout 1s --devices "_L1 + phone.serial());
        holder.terminate();
        COMPARE_EXIT(ScriptProject::finish(holder), 130);
        COMPARE_EXIT(waited, 3);
        VERIFY_CONTAINS(waited.err, "Waiting"_L1);
        COMPARE_EXIT(project.slipway("run --lock-timeout 1s --devices "_L1 + phone.serial()), 0);
    }

    void sharesTestsAmongLikePhones()
    {
        const LabPhone first;
        const LabPhone second;
        const Scratch project;
        for (const QString &name : {u"a"_s, u"b"_s, u"c"_s, u"d"_s})
            project.script("engine/"_L1 + name, "true");
        project.write(u"tests.txt"_s, "a b\nc d\n");
        project.write(u"slipway.yaml"_s, R"(format: 1
builds: {engine: {backend: cmake, prebuilt: engine}}
suites: {unit: {builds: [engine], tests: {list: tests.txt, shard: true}}}
)");
        const CliResult run = runSlipway(words("run --json"), project.path());
        COMPARE_EXIT(run, 0);
        QCOMPARE(run.results({{u"device"_s, u"host"_s}}).size(), 4);
        QStringList shared;
        for (const LabPhone *phone : {&first, &second}) {
            const QList<QJsonObject> own = run.results({{u"device"_s, phone->serial()}});
            QCOMPARE(own.size(), 2);
            for (const QJsonObject &result : own)
                shared << result["case"_L1].toString();
        }
        shared.sort();
        QCOMPARE(shared.join(u' '), u"a b c d"_s);
    }

    void givesNoShareToALikePhoneThatDoesNotFit()
    {
        const LabPhone equipped({.files = {{u"/system/bin/judge"_s, "#!/system/bin/sh\n"}}});
        const LabPhone bare;
        const Scratch project;
        for (const QString &name : {u"engine/a"_s, u"engine/b"_s}) {
            project.script(name, {});
            project.write(name, "#!/system/bin/judge\n");
        }
        project.write(u"tests.txt"_s, "a b\n");
        project.write(u"slipway.yaml"_s, R"(format: 1
builds: {engine: {backend: cmake, prebuilt: engine}}
suites: {unit: {builds: [engine], tests: {list: tests.txt, shard: true}}}
)");
        const CliResult run =
            runSlipway(words("run --json --devices") << equipped.serial() + u',' + bare.serial(),
                       project.path());
        COMPARE_EXIT(run, 0);
        QCOMPARE(run.results({{u"device"_s, equipped.serial()}, {u"status"_s, u"passed"_s}}).size(),
                 2);
        QCOMPARE(statusOf(run, {{u"device"_s, bare.serial()}}), u"skipped"_s);
    }

    void runsCTestsOnABoardAndBringsCoverageBack()
    {
        const LabBoard board;
        const Scratch project;
        project.write(u"engine/input.txt"_s, "7");
        project.write(u"engine/main.c"_s, R"(#include <stdio.h>
int unused(void) {
    return 1;
}
int main(int count, char **words) {
    FILE *file = fopen(words[count - 1], "r");
    return !file || fgetc(file) != '7';
}
)");
        project.write(u"engine/CMakeLists.txt"_s, R"(cmake_minimum_required(VERSION 3.16)
project(engine C)
enable_testing()
add_executable(reader main.c)
add_test(NAME reads COMMAND reader ${CMAKE_SOURCE_DIR}/input.txt)
add_test(NAME helper COMMAND ${CMAKE_COMMAND} -E true)
)");
        project.write(u"slipway.yaml"_s, "format: 1\ndevices:\n" + board.yaml() + R"(
builds: {engine: {backend: cmake, source: engine, target: aarch64-linux-gnu, coverage: true}}
suites: {unit: {builds: [engine], tests: ctest}}
)");
        const CliResult run =
            runSlipway(words("run --json --devices") << board.name(), project.path());
        COMPARE_EXIT(run, 0);
        QCOMPARE(statusOf(run, {{u"case"_s, u"reads"_s}}), u"passed"_s);
        QCOMPARE(statusOf(run, {{u"case"_s, u"helper"_s}}), u"skipped"_s);
        VERIFY_CONTAINS(run.err, "(3/5)"_L1);
    }
};

SLIPWAY_TEST(FleetLabTest)

} // namespace slipway::test

#include "fleet_lab_test.moc"
