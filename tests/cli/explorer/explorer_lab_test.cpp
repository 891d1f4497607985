#include "../run/script_project.h"
#include "base/process.h"
#include "support/mock_usb.h"
#include "support/stand_in_sensors.h"

#include <QJsonDocument>

namespace slipway::test {

class ExplorerLabTest : public QObject
{
    Q_OBJECT

    static QList<QJsonObject> devicesIn(const QJsonObject &listing)
    {
        QList<QJsonObject> devices;
        for (const auto &device : listing["devices"_L1].toArray())
            devices << device.toObject();
        return devices;
    }

    static CliResult on(const LabPhone &phone, const QString &command,
                        const QStringList &arguments = {}, const QString &folder = {})
    {
        return runSlipway(QStringList{u"devices"_s, command, phone.serial()} + arguments, folder);
    }

private slots:
    void listsEachKindWithItsFacts()
    {
        LabPhone::Setup setup = phoneWithSensors();
        setup.properties = {{u"ro.product.manufacturer"_s, u"\x1b[2J$(reboot) %1"_s}};
        const LabPhone phone(setup);
        const LabBoard board(u"armhf"_s, {u"banner"_s});
        const LabBoard small(u"arm64"_s, {u"busybox"_s, u"dropbear"_s});
        const ScriptProject project;
        project.write(u"slipway.yaml"_s, "format: 1\ndevices:\n" + board.yaml() + small.yaml());
        const CliResult listed = project.slipway(u"devices --json"_s);
        COMPARE_EXIT(listed, 0);
        const QList<QJsonObject> devices = devicesIn(listed.json());
        QCOMPARE(devices.size(), 4);
        for (const QJsonObject &device : devices) {
            QCOMPARE(device["state"_L1].toString(), u"ready"_s);
            for (const char *fact : {"memory_bytes", "free_bytes", "page_size"})
                QVERIFY2(device["facts"_L1][QLatin1StringView(fact)].toDouble() > 0, fact);
        }
        QCOMPARE(devices[1]["facts"_L1]["soc"_L1].toString(), u"sm8550"_s);
        QCOMPARE(devices[1]["facts"_L1]["emulated"_L1], true);
        QCOMPARE(devices[1]["sensors"_L1]["temperature"_L1], 35);
        QCOMPARE(devices[1]["sensors"_L1]["battery"_L1]["percent"_L1], 80);
        QCOMPARE(devices[2]["facts"_L1]["targets"_L1][0].toString(), u"arm-linux-gnueabihf"_s);
        VERIFY_CONTAINS(on(phone, u"show"_s).out, "  [2J$(reboot) %1\n"_L1);

        board.pullCable();
        COMPARE_EXIT(project.slipway("devices show "_L1 + board.name()), 3);
        VERIFY_CONTAINS(project.slipway(u"devices"_s).out, "unreachable"_L1);
    }

    void aPhoneWithDebuggingOffIsFoundOverUsb()
    {
        labAdb({u"start-server"_s});
        const Scratch scratch;
        const MockUsbDevice phone{
            .port = 3, .vendor = 0x04e8, .interfaceKind = "060101", .name = "Galaxy"};
        const QString mock = scratch.write(u"usb"_s, phone.description());
        const auto printed = processOutput(
            {.program = u"umockdev-run"_s,
             .arguments = {u"-d"_s, mock, u"--"_s, slipwayCommand({}).program, u"devices"_s},
             .environment = {{u"ASAN_OPTIONS"_s, u"verify_asan_link_order=0:detect_leaks=0"_s},
                             {u"UBSAN_OPTIONS"_s, u"halt_on_error=1"_s}}},
            {});
        VERIFY_OK(printed);
        const QString text = QString::fromUtf8(*printed).simplified();
        VERIFY_CONTAINS(text, "usb:1-3 debugging off Galaxy USB 1-3, 480 Mbit/s"_L1);
        VERIFY_CONTAINS(text, "Developer options"_L1);
    }

    void theWatchFollowsPhonesAndOutlastsTheServer()
    {
        const LabPhone phone;
        QProcess watch;
        const ScriptProject folder;
        folder.start(watch, u"devices --watch --json"_s);
        const auto waitForCount = [&](qsizetype count) {
            while (watch.canReadLine() || watch.waitForReadyRead(120'000)) {
                if (watch.canReadLine()
                    && devicesIn(QJsonDocument::fromJson(watch.readLine()).object()).size()
                           == count)
                    return true;
            }
            return false;
        };
        QVERIFY(waitForCount(2));
        COMPARE_EXIT(on(phone, u"disconnect"_s), 0);
        QVERIFY(waitForCount(1));
        labAdb({u"kill-server"_s});
        COMPARE_EXIT(on(phone, u"connect"_s), 0);
        QVERIFY(waitForCount(2));
        watch.terminate();
        COMPARE_EXIT(ScriptProject::finish(watch), 130);
    }

    void aFailedConnectionOrPairingIsNoSuccess()
    {
        COMPARE_EXIT(runSlipway(words("devices connect 127.0.0.1:9")), 3);
        COMPARE_EXIT(runSlipway(words("devices pair 127.0.0.1:9 123456")), 3);
        COMPARE_EXIT(runSlipway(words("devices pair 127.0.0.1:9 12")), 2);
        COMPARE_EXIT(runSlipway(words("devices connect a;b")), 2);
    }

    void aTildeIsHomeAndCleanRemovesACutPush()
    {
        const LabBoard board;
        const ScriptProject project;
        project.write(u"slipway.yaml"_s, "format: 1\ndevices:\n" + board.yaml());
        COMPARE_EXIT(project.slipway(u"devices push %1 slipway.yaml --to ~/in"_s.arg(board.name())),
                     0);
        QVERIFY(QFile::exists(board.path(u"home/board/in/slipway.yaml"_s)));

        const QString part = board.path(u"home/board/.cache/slipway-work/.slipway-push-7/part"_s);
        VERIFY_OK(writeFile(part, "cut"));
        COMPARE_EXIT(project.slipway("devices clean "_L1 + board.name()), 0);
        QVERIFY(!QFile::exists(part));
    }

    void filesShellAndLogcat()
    {
        const LabPhone phone(
            {.files = {{u"/system/bin/logcat"_s, "#!/system/bin/sh\necho \"$@\"\n"}}});
        const Scratch here;
        here.write(u"in/it's $a é.txt"_s, "one");
        VERIFY_CONTAINS(on(phone, u"ls"_s).out, "is empty"_L1);
        COMPARE_EXIT(on(phone, u"push"_s, words("in --to /data/local/tmp"), here.path()), 0);
        VERIFY_CONTAINS(on(phone, u"ls"_s, {u"/data/local/tmp/in"_s}).out, u"it's $a é.txt"_s);
        COMPARE_EXIT(on(phone, u"pull"_s, words("/data/local/tmp/in --to out"), here.path()), 0);
        QCOMPARE(contentOf(here.path(u"out/in/it's $a é.txt"_s)), "one");
        QVERIFY(on(phone, u"ls"_s, {u"/absent"_s}).code != 0);
        QVERIFY(on(phone, u"pull"_s, {u"/absent"_s}, here.path()).code != 0);

        const CliResult shell =
            on(phone, u"shell"_s, {u"--"_s, u"getprop ro.product.model; exit 7"_s});
        COMPARE_EXIT(shell, 7);
        QCOMPARE(shell.out, u"Pixel\n"_s);
        QCOMPARE(on(phone, u"logcat"_s, words("--dump *:W")).out, u"-v threadtime -d *:W\n"_s);
        COMPARE_EXIT(runSlipway(words("devices logcat host")), 2);
    }

    void aKilledRunIsSeenHoldingTheLockAndIsUndone_data()
    {
        QTest::addColumn<QString>("remedy");
        QTest::newRow("clean") << "devices clean";
        QTest::newRow("next run") << "run --devices";
    }

    void aKilledRunIsSeenHoldingTheLockAndIsUndone()
    {
        QFETCH(const QString, remedy);
        const LabPhone phone(phoneWithSensors());
        ScriptProject project;
        project.addBuild("engine",
                         "[ -e /began ] || { touch /began; exec sleep 600; }; echo time: 1 ms");
        project.save("launches: 2, conditions: {governor: performance, fixed_performance: true}");
        QProcess run;
        project.start(run, "run --devices "_L1 + phone.serial());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(phone.path(u"/began"_s)), 120'000);
        VERIFY_CONTAINS(on(phone, u"show"_s).out, u"process %1"_s.arg(run.processId()));
        COMPARE_EXIT(on(phone, u"clean"_s), 3);
        run.kill();
        run.waitForFinished();
        QCOMPARE(governorOf(phone), "performance");

        project.save("launches: 2");
        COMPARE_EXIT(project.slipway(remedy + u' ' + phone.serial()), 0);
        QCOMPARE(governorOf(phone), "schedutil");
        QCOMPARE(contentOf(phone.path(u"/cmd.log"_s)), "true\nfalse\n");
    }

    void aRunLeavesOutThrottledLaunchesAndReportsEnergy()
    {
        LabPhone::Setup setup = phoneWithSensors();
        setup.files.insert({{u"/proc/uptime"_s, "100 0\n"},
                            {u"/sys/class/powercap/intel-rapl:0/name"_s, "package-0\n"},
                            {u"/sys/class/powercap/intel-rapl:0/energy_uj"_s, "0\n"}});
        const LabPhone phone(setup);
        ScriptProject project;
        // Each launch takes ten of the phone's seconds at 3 W, and the second ends throttled.
        project.addBuild("engine", R"(echo >>/count; n=$(($(wc -l </count)))
            echo $((100 + n * 10)) 0 >/proc/uptime
            echo $((n * 30000000)) >/sys/class/powercap/intel-rapl:0/energy_uj
            ms=4; echo 2000000 >/sys/devices/system/cpu/cpufreq/policy0/scaling_max_freq
            case $n in 2) ms=9; echo 900000 >/sys/devices/system/cpu/cpufreq/policy0/scaling_max_freq ;; 3) ms=9 ;; esac
            echo time: $ms ms)");
        project.save("launches: 3, conditions: {wait: 1s}");
        const CliResult run = project.slipway("run --json --devices "_L1 + phone.serial());
        COMPARE_EXIT(run, 0);
        const QJsonObject result = run.results().value(0);
        QCOMPARE(latencyOf(result)["launches"_L1].toArray(), (QJsonArray{4, 4, 4}));
        QCOMPARE(result["metrics"_L1]["energy"_L1]["launches"_L1].toArray(),
                 (QJsonArray{12, 12, 12}));
    }

    void aBoardIsAddedOnlyWithItsOwnFingerprint()
    {
        const LabBoard board;
        VERIFY_OK(writeFile(board.path(u"known_hosts"_s), {}));
        const ScriptProject project;
        const QString add =
            u"devices add pi %1 --ssh-config %2"_s.arg(board.name(), LabBoard::configFile());
        const CliResult unknown = project.slipway(add);
        COMPARE_EXIT(unknown, 3);
        const QString real =
            QString::fromUtf8(
                *processOutput({u"ssh-keygen"_s, {u"-lf"_s, board.path(u"host_key.pub"_s)}}, {}))
                .section(u' ', 1, 1);
        VERIFY_CONTAINS(unknown.err, real);
        COMPARE_EXIT(project.slipway(add + " --fingerprint SHA256:other"_L1), 3);
        QVERIFY(!QFile::exists(project.path(u"slipway.yaml"_s)));

        COMPARE_EXIT(project.slipway(add + " --fingerprint "_L1 + real), 0);
        COMPARE_EXIT(project.slipway(u"devices trust pi"_s), 0);
        COMPARE_EXIT(project.slipway(add + " --no-test"_L1), 0);
        COMPARE_EXIT(project.slipway(add + " --no-test --port 23"_L1), 2);
        VERIFY_CONTAINS(
            project.slipway("devices hosts --ssh-config "_L1 + LabBoard::configFile()).out,
            board.name());
    }
};

SLIPWAY_TEST(ExplorerLabTest)

} // namespace slipway::test

#include "explorer_lab_test.moc"
