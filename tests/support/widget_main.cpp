#include "support/test.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    // On Windows, the offscreen platform has no fonts.
    if (QSysInfo::kernelType() != u"winnt" && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return slipway::test::runSuites();
}
