#include "base/installation.h"
#include "base/parallel.h"
#include "base/process.h"
#include "devices/device_lock.h"
#include "support/test.h"

#include <QProcess>

#include <atomic>

namespace slipway::test {

class DeviceLockTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    const DeviceIdentity m_phone{u"phone"_s, DeviceKind::Phone, {u"SERIAL"_s, u"usb/1"_s}};

private slots:
    void init() { qputenv("SLIPWAY_LOCK_DIR", QFile::encodeName(m_folder.path())); }

    void isTheFileThatMaceLocks()
    {
        qunsetenv("SLIPWAY_LOCK_DIR");
        if (QDir::separator() == u'/')
            QCOMPARE(DeviceLock::filePath(u"a/b:5555"_s), u"/tmp/device-lock-ab:5555"_s);
    }

    void excludesOthersUnderAnyOfItsNames()
    {
        const DeviceIdentity sameByWifi{u"wifi"_s, DeviceKind::Phone, {u"10.0.0.2"_s, u"SERIAL"_s}};
        {
            const auto lock = DeviceLock::acquire(m_phone, {}, {});
            VERIFY_OK(lock);
            VERIFY_CONTAINS(DeviceLock::holder(sameByWifi),
                            QString::number(QCoreApplication::applicationPid()));
            QStringList log;
            const auto second =
                DeviceLock::acquire(sameByWifi, Duration(120), {.log = [&](const QString &line) {
                                        log << line;
                                    }});
            QVERIFY(!second);
            QCOMPARE(second.error().kind, ErrorKind::Unavailable);
            QCOMPARE(log.size(), 1);
            QCOMPARE(DeviceLock::holder({.lockIds = {u"10.0.0.2"_s}}), QString());

            const CancelSource stop;
            const auto third =
                DeviceLock::acquire(m_phone, {}, {stop.token(), [&](const QString &) {
                                                      stop.cancel();
                                                  }});
            QCOMPARE(third.error().kind, ErrorKind::Cancelled);
        }
        QCOMPARE(DeviceLock::holder(m_phone), QString());
        QVERIFY(QFile::exists(DeviceLock::filePath(u"SERIAL"_s)));
    }

    void sharesALabWithFlock()
    {
        if (findTool(u"flock"_s).isEmpty())
            QSKIP("This system has no flock program.");
        const QString file = DeviceLock::filePath(u"SERIAL"_s);
        QProcess other;
        other.start(u"flock"_s, {file, u"-c"_s, u"echo held; cat"_s});
        QVERIFY(other.waitForReadyRead(60'000));
        QCOMPARE(DeviceLock::holder(m_phone), u"another program"_s);

        const auto lock = DeviceLock::acquire(m_phone, {}, {.log = [&](const QString &) {
                                                  other.closeWriteChannel();
                                                  other.waitForFinished();
                                              }});
        VERIFY_OK(lock);
        QVERIFY(!processOutput({u"flock"_s, {u"-n"_s, file, u"true"_s}}, {}));
    }

    void aLookAtTheLockIsNotTakenForAHolder()
    {
        VERIFY_OK(DeviceLock::acquire(m_phone, {}, {}));
        std::atomic<int> mistakes = 0;
        inParallel(2, [&](qsizetype /*thread*/) {
            for (int look = 0; look < 2000; ++look)
                mistakes += DeviceLock::holder(m_phone).isEmpty() ? 0 : 1;
        });
        QCOMPARE(mistakes.load(), 0);
    }

    void aLockThatAnotherProgramSharesIsWaitedForAndTimesOut()
    {
        if (findTool(u"flock"_s).isEmpty())
            QSKIP("This system has no flock program.");
        QProcess other;
        other.start(u"flock"_s, {u"--shared"_s, DeviceLock::filePath(u"SERIAL"_s), u"-c"_s,
                                 u"echo held; cat"_s});
        QVERIFY(other.waitForReadyRead(60'000));
        const auto lock = DeviceLock::acquire(m_phone, Duration(1), {});
        other.closeWriteChannel();
        other.waitForFinished();
        QVERIFY(!lock);
        VERIFY_CONTAINS(lock.error().message, "another program"_L1);
    }

    void followsNoLink()
    {
        if (QDir::separator() != u'/')
            QSKIP("A link needs privileges here.");
        const QString precious = m_folder.write(u"precious"_s, "kept");
        QVERIFY(QFile::link(precious, DeviceLock::filePath(u"linked"_s)));
        QVERIFY(!DeviceLock::tryAcquire({.lockIds = {u"linked"_s}}));
        QCOMPARE(contentOf(precious), "kept");
    }
};

SLIPWAY_TEST(DeviceLockTest)

} // namespace slipway::test

#include "device_lock_test.moc"
