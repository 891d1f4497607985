#include "base/parallel.h"
#include "base/process.h"
#include "support/cli.h"
#include "support/test.h"

namespace slipway::test {

class EmulatorsLabTest : public QObject
{
    Q_OBJECT

    Scratch m_sdk;

    static CliResult emulators(const char *line, const Environment &environment = {})
    {
        return runSlipway(QStringList{u"emulators"_s} + words(line), {}, environment);
    }

    static CliResult create(const QString &name,
                            const QString &image = u"system-images;android-34;default;x86_64"_s)
    {
        return runSlipway({u"emulators"_s, u"create"_s, name, image});
    }

    static bool isRunning(const QString &name)
    {
        for (const auto &entry : emulators("--json").json().value("emulators"_L1).toArray()) {
            if (entry.toObject()["name"_L1] == name)
                return entry.toObject()["running"_L1].toBool();
        }
        qFatal("The emulator is not listed.");
    }

private slots:
    void initTestCase()
    {
        VERIFY_OK(processOutput({sourcePath(u"tests/lab/stand_in_sdk.sh"_s), {m_sdk.path()}}, {}));
        qputenv("ANDROID_HOME", QFile::encodeName(m_sdk.path()));
        for (const QString &name : {u"api34"_s, u"broken"_s, u"slow"_s})
            COMPARE_EXIT(create(name), 0);
    }

    void badInputIsRefused()
    {
        COMPARE_EXIT(create(u"a&b"_s), 2);
        VERIFY_CONTAINS(create(u"old"_s, u"system-images;android-9;default;x86"_s).err,
                        "sdkmanager"_L1);
        QVERIFY(create(u"api34"_s).code != 0);
        VERIFY_CONTAINS(emulators("start api43").err, "`api34`"_L1);
        COMPARE_EXIT(emulators("start api34 --port 5555"), 2);
        QCOMPARE(emulators("--json").json()["emulators"_L1].toArray().size(), 3);
    }

    void startsWaitsForTheBootAndStopsOnlyItsOwn()
    {
        const CliResult started = emulators("start api34");
        COMPARE_EXIT(started, 0);
        QCOMPARE(started.out.trimmed(), u"emulator-5554"_s);
        COMPARE_EXIT(runSlipway(words("devices shell emulator-5554 -- pm path android")), 0);
        const QJsonObject device = runSlipway(words("devices show emulator-5554 --json")).json();
        QCOMPARE(device["connection"_L1].toString(), u"emulator"_s);
        QCOMPARE(emulators("start api34").out.trimmed(), u"emulator-5554"_s);

        const Scratch otherUser;
        const CliResult refused = emulators("stop api34", {{u"SLIPWAY_HOME"_s, otherUser.path()}});
        COMPARE_EXIT(refused, 3);
        VERIFY_CONTAINS(refused.err, "did not start api34"_L1);
        QVERIFY(isRunning(u"api34"_s));

        COMPARE_EXIT(emulators("stop api34"), 0);
        QVERIFY(!isRunning(u"api34"_s));
    }

    void twoThatStartTogetherGetAPortEach()
    {
        const std::array<const char *, 2> lines{"start api34", "start second"};
        COMPARE_EXIT(create(u"second"_s), 0);
        std::array<CliResult, 2> started;
        inParallel(2, [&](qsizetype index) { started.at(index) = emulators(lines.at(index)); });
        for (const CliResult &each : started)
            COMPARE_EXIT(each, 0);
        QVERIFY(started[0].out != started[1].out);
        COMPARE_EXIT(emulators("stop api34"), 0);
        COMPARE_EXIT(emulators("stop second"), 0);
    }

    void aFailedBootIsExplainedAndLeavesNothing()
    {
        const CliResult broken = emulators("start broken");
        COMPARE_EXIT(broken, 3);
        VERIFY_CONTAINS(broken.err, "requires hardware acceleration"_L1);

        const CliResult slow = emulators("start slow --port 5560 --timeout 3");
        COMPARE_EXIT(slow, 3);
        VERIFY_CONTAINS(slow.err, "did not boot in time"_L1);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(u"slow"_s), 60'000);
    }
};

SLIPWAY_TEST(EmulatorsLabTest)

} // namespace slipway::test

#include "emulators_lab_test.moc"
