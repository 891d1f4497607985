#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QGenericPlugin>
#include <QTabBar>
#include <QTimer>

#include <sys/resource.h>

#include <cstdio>
#include <ctime>

namespace {

/// Works any Qt Widgets program from outside, for benchmarks and screenshots of the real one.
/// WINDOW_STEPS holds the steps, parted by `;`. A step waits until it can be taken; the last ends
/// the program. Widgets and actions go by their object names.
class WindowDriver : public QObject
{
public:
    WindowDriver() : m_steps(qEnvironmentVariable("WINDOW_STEPS").split(u';', Qt::SkipEmptyParts))
    {
        qApp->installEventFilter(this);
        connect(&m_beat, &QTimer::timeout, this, &WindowDriver::advance);
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.start(4);
        m_sinceStep.start();
    }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && watched->isWidgetType()) {
            m_painted = true;
            const QWidget *owner = static_cast<QWidget *>(watched)->parentWidget();
            if (owner && owner->inherits("slipway::ChartView"))
                m_chartPainted = owner->accessibleDescription();
        }
        return false;
    }

private:
    template <typename T = QWidget>
    static T *usable(const QString &name)
    {
        for (QWidget *widget : QApplication::allWidgets()) {
            if (widget->objectName() == name && widget->isVisible() && widget->isEnabled())
                return qobject_cast<T *>(widget);
        }
        return nullptr;
    }

    template <typename T, typename Act>
    static bool actOn(const QString &name, Act act)
    {
        T *widget = usable<T>(name);
        if (widget)
            act(widget);
        return widget != nullptr;
    }

    static bool trigger(const QString &name)
    {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (auto *action = window->findChild<QAction *>(name)) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

    static bool select(const QString &name, const QString &value)
    {
        const auto selectTab = [&](QTabBar *tabs) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                if (tabs->tabData(tab) == value)
                    tabs->setCurrentIndex(tab);
            }
        };
        return actOn<QTabBar>(name, selectTab) || actOn<QComboBox>(name, [&](QComboBox *box) {
                   box->setCurrentIndex(box->findData(value));
                   emit box->activated(box->currentIndex());
               });
    }

    static QWidget *frontWindow()
    {
        const QWidgetList windows = QApplication::topLevelWidgets();
        return *std::ranges::max_element(windows, {}, [](const QWidget *window) {
            return window->isVisible() ? 1 + int(window->parent() != nullptr) : 0;
        });
    }

    static rusage resourceUsage()
    {
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        return usage;
    }

    bool measureIdle(int milliseconds)
    {
        m_beat.stop();
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, this,
                           [this, milliseconds, start = std::clock()] {
                               std::printf("%f\n", 1e5 * double(std::clock() - start)
                                                       / CLOCKS_PER_SEC / milliseconds);
                               m_beat.start();
                           });
        return true;
    }

    /// False where it has to wait.
    bool take(const QString &verb, const QString &name, const QString &rest)
    {
        if (verb == u"painted")
            return m_painted;
        if (verb == u"chart") // A chart with a title has been painted since the last step.
            return !m_chartPainted.isEmpty();
        if (verb == u"usable")
            return usable(name) != nullptr;
        if (verb == u"pause")
            return m_sinceStep.hasExpired(name.toInt());
        if (verb == u"click")
            return actOn<QAbstractButton>(name, [](QAbstractButton *button) { button->click(); });
        if (verb == u"trigger")
            return trigger(name);
        if (verb == u"select")
            return select(name, rest);
        if (verb == u"rows")
            return usable<QAbstractItemView>(name)
                   && usable<QAbstractItemView>(name)->model()->rowCount() >= rest.toInt();
        if (verb == u"resize") {
            frontWindow()->setGeometry(0, 0, name.toInt(), rest.toInt());
            return true;
        }
        if (verb == u"grab")
            return frontWindow()->grab().save((name + u' ' + rest).trimmed()) || giveUp();
        if (verb == u"stall") // Prints the longest since the first paint, in ms.
            return std::printf("%lld\n", m_longestStall) > 0;
        if (verb == u"memory") // Prints the peak, in MB.
            return std::printf("%ld\n", resourceUsage().ru_maxrss / 1024) > 0;
        if (verb == u"idle") // Prints the percentage of a core that is used in so many ms.
            return measureIdle(name.toInt());
        return giveUp();
    }

    bool giveUp() const
    {
        std::fprintf(stderr, "This step cannot be taken: %s\n", qPrintable(m_steps.first()));
        std::_Exit(1);
    }

    /// The beat stands still while the step `idle` measures.
    void endIfDone() const
    {
        if (m_steps.isEmpty() && m_beat.isActive()) {
            std::fflush(stdout);
            std::_Exit(0);
        }
    }

    void advance()
    {
        if (m_sinceBeat.isValid())
            m_longestStall = std::max(m_longestStall, m_sinceBeat.elapsed());
        if (m_painted)
            m_sinceBeat.start();
        endIfDone();
        const QString step = m_steps.first().trimmed();
        if (take(step.section(u' ', 0, 0), step.section(u' ', 1, 1), step.section(u' ', 2))) {
            m_steps.removeFirst();
            m_chartPainted.clear();
            m_sinceStep.start();
            endIfDone(); // A further beat would count as the program's time.
        } else if (m_sinceStep.hasExpired(600'000)) {
            giveUp();
        }
    }

    QStringList m_steps;
    QTimer m_beat;
    QElapsedTimer m_sinceBeat;
    QElapsedTimer m_sinceStep;
    qint64 m_longestStall = 0;
    bool m_painted = false;
    QString m_chartPainted;
};

} // namespace

class WindowDriverPlugin : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "window_driver.json")

public:
    QObject *create(const QString & /*name*/, const QString & /*spec*/) override
    {
        return new WindowDriver;
    }
};

#include "window_driver.moc"
