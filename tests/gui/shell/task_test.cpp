#include "gui/shell/task.h"
#include "gui/widgets/log_view.h"
#include "gui/window.h"

#include <QScrollBar>
#include <QThread>

namespace slipway {

class TaskTest : public QObject
{
    Q_OBJECT

    static Result<> waitForCancel(const Activity &activity)
    {
        return activity.cancel.sleep(std::chrono::hours(1));
    }

private slots:
    void worksOnAnotherThreadAndAnswersOnThisOne()
    {
        Task task;
        QList<QThread *> threads;
        task.start([](const Activity &) { return QThread::currentThread(); },
                   [&](QThread *worker) {
                       threads = {worker, QThread::currentThread()};
                   });
        QVERIFY(task.isRunning());
        QVERIFY(test::eventually([&] { return !task.isRunning(); }));
        QVERIFY(threads.at(0) != thread());
        QCOMPARE(threads.at(1), thread());
    }

    void aCancelledTaskStillAnswers()
    {
        Task task;
        std::optional<Result<>> answer;
        task.start(waitForCancel, [&](const Result<> &result) { answer = result; });
        task.cancel();
        QVERIFY(test::eventually([&] { return answer.has_value(); }));
        QCOMPARE(answer.value_or(Result<>()).error().kind, ErrorKind::Cancelled);
    }

    void staleAnswersAreDropped()
    {
        QStringList answers;
        Task task;
        task.start([](const Activity &) { return u"finished"_s; },
                   [&](const QString &answer) { answers << answer; });
        Task::waitForAll();
        task.start(waitForCancel, [&](const Result<> &) { answers << u"replaced"_s; });
        task.start([](const Activity &) { return u"latest"_s; },
                   [&](const QString &answer) { answers << answer; });
        Task().start(waitForCancel, [&](const Result<> &) { answers << u"destroyed"_s; });
        Task::waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(answers, QStringList{u"latest"_s});
    }

    void theLogFollowsItsEndUntilItIsScrolled()
    {
        LogView log;
        const QScrollBar *bar = log.verticalScrollBar();
        const auto add = [&] {
            const int expected = log.blockCount() + 199;
            log.appendLines(QStringList(200, u"line"_s));
            log.show();
            QTRY_VERIFY(log.blockCount() >= expected);
        };
        add();
        log.resize(300, 100);
        add();
        QTRY_COMPARE(bar->value(), bar->maximum());
        log.verticalScrollBar()->setValue(5);
        add();
        QCOMPARE(bar->value(), 5);
    }

    void aFloodOfLinesComesInOneBatchAndTheLogKeepsTheEnd()
    {
        Task task;
        LogView log;
        int batches = 0;
        connect(&task, &Task::logged, &log, &LogView::appendLines);
        connect(&task, &Task::logged, this, [&] { ++batches; });
        task.start(
            [](const Activity &activity) {
                for (int line = 1; line <= 3 * LogView::keptLines; ++line)
                    activity.log(QString::number(line));
                return true;
            },
            [](bool) {});
        Task::waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(batches, 1);
        const QStringList lines = log.text().split(u'\n');
        QCOMPARE(lines.size(), LogView::keptLines);
        QCOMPARE(lines.last().toInt(), 3 * LogView::keptLines);
    }
};

SLIPWAY_TEST(TaskTest)

} // namespace slipway

#include "task_test.moc"
