#include "cli/run/script_project.h"

#include <QLockFile>
#include <QStandardPaths>

namespace slipway::test {

/// What each desktop does in its own way: command lines, paths, locks, and ending a process tree.
class NativeProgramTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    const QString m_folder = m_scratch.path(u"Mes modèles 模型"_s);
    QString m_engine;

    CliResult slipway(const QStringList &arguments) const
    {
        return runSlipway(arguments, m_folder);
    }

    /// A lock file whose process has ended counts as free.
    static bool isHeld(const QString &path)
    {
        QLockFile lock(path);
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    }

private slots:
    void initTestCase()
    {
        const QString built = QStandardPaths::findExecutable(
            u"stand_in_engine"_s, {QCoreApplication::applicationDirPath()});
        m_engine = u"%1/moteur é/%2"_s.arg(m_folder, QFileInfo(built).fileName());
        QVERIFY(QDir().mkpath(QFileInfo(m_engine).path()) && QFile::copy(built, m_engine));
        qputenv("SLIPWAY_LOCK_DIR", QFile::encodeName(m_scratch.path()));
    }

    void argumentsAndVariablesArriveAsTheyAre()
    {
        const QStringList texts{u"two words"_s, uR"(a "quote" and \"more\\)"_s, QString(),
                                u"%PATH% $HOME & ^ | *"_s, u"模型 é"_s};
        const CliResult echoed =
            slipway(QStringList{u"exec"_s, u"--env"_s, "GREETING="_L1 + texts.last(), m_engine,
                                u"--"_s, u"echo"_s}
                    + texts.first(texts.size() - 1));
        COMPARE_EXIT(echoed, 42);
        QStringList received;
        for (const QString &line : echoed.out.trimmed().split(u'\n'))
            received << QString::fromUtf8(QByteArray::fromHex(line.toLatin1()));
        QCOMPARE(received, texts);
    }

    void aSuiteRunsAndIsReadBack()
    {
        m_scratch.write(u"Mes modèles 模型/réseau 1.bin"_s, "1234567");
        m_scratch.write(u"Mes modèles 模型/slipway.yaml"_s, R"(format: 1
builds: {engine: {backend: cmake, prebuilt: moteur é}}
suites:
  speed:
    builds: [engine]
    program: stand_in_engine
    models: [réseau 1.bin]
    args: [time, '{model}']
    launches: 3
    metrics: {latency: {pattern: 'time: (\d+) ms', unit: ms}}
)");
        COMPARE_EXIT(slipway({u"run"_s}), 0);
        const QJsonObject result = slipway(words("results --json")).results().value(0);
        QCOMPARE(result["case"_L1], u"réseau 1"_s);
        QCOMPARE(latencyOf(result)["launches"_L1].toArray(), (QJsonArray{7, 7, 7}));
    }

    void aCrashIsNamed()
    {
        const CliResult crashed = slipway({u"exec"_s, u"--json"_s, m_engine, u"--"_s, u"crash"_s});
        QVERIFY2((QStringList{u"SIGSEGV"_s, u"STATUS_ACCESS_VIOLATION"_s})
                     .contains(crashed.results().value(0)["signal"_L1].toString()),
                 qPrintable(crashed.text()));
    }

    void aTimeoutEndsTheChildrenTooAndFreesTheDevice()
    {
        const QString lockFile = m_scratch.path(u"child.lock"_s);
        const Command hang = slipwayCommand(
            {u"exec"_s, u"--timeout"_s, u"8s"_s, m_engine, u"--"_s, u"hang"_s, lockFile});
        QProcess first;
        first.start(hang.program, hang.arguments);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(lockFile).size() > 0, 60'000);
        QVERIFY(isHeld(lockFile));

        const QStringList second{u"exec"_s, u"--lock-timeout"_s, u"100ms"_s, m_engine, u"--"_s,
                                 u"echo"_s};
        const CliResult refused = slipway(second);
        COMPARE_EXIT(refused, 125);
        VERIFY_CONTAINS(refused.err, QString::number(first.processId()));

        COMPARE_EXIT(ScriptProject::finish(first), 125);
        QTRY_VERIFY_WITH_TIMEOUT(!isHeld(lockFile), 30'000);
        COMPARE_EXIT(slipway(second), 42);
    }
};

SLIPWAY_TEST(NativeProgramTest)

} // namespace slipway::test

#include "native_program_test.moc"
