#include "support/test.h"

#include "base/languages.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace slipway::test {
namespace {

auto &suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char *file, std::function<std::unique_ptr<QObject>()> create) noexcept
{
    const QString name = QFileInfo(QString::fromUtf8(file)).baseName();
    return suites().emplace(name.chopped(u"_test"_s.size()), std::move(create)).second;
}

int runSuites()
{
    // Tests, and the programs they start, never see the user's own settings or results.
    const QTemporaryDir home;
    qputenv("SLIPWAY_HOME", QFile::encodeName(home.path()));
    qputenv("SLIPWAY_LANGUAGE", "en");
    installLanguage(chosenLanguage());

    // Only the lab's own adb server is ever spoken to.
    if (!qEnvironmentVariableIsSet("LAB"))
        qputenv("ADB_SERVER_SOCKET", "none");

    // On Windows, QtTest would otherwise print to the debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");

    // QtTest's own five minutes are too few for a cross build on a busy machine; ctest has a limit.
    if (!qEnvironmentVariableIsSet("QTEST_FUNCTION_TIMEOUT"))
        qputenv("QTEST_FUNCTION_TIMEOUT", "900000");

    QStringList arguments = QCoreApplication::arguments();
    if (const auto named = suites().find(arguments.value(1)); named != suites().end()) {
        arguments.removeAt(1);
        return QTest::qExec(named->second().get(), arguments) == 0 ? 0 : 1;
    }
    int failures = 0;
    for (const auto &[name, create] : suites())
        failures += QTest::qExec(create().get(), arguments);
    return failures == 0 && !suites().empty() ? 0 : 1;
}

} // namespace slipway::test
