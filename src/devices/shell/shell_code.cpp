#include "devices/shell/shell_code.h"

#include "base/command.h"
#include "base/text.h"

namespace slipway {

QString shellCodeForEach(const QString &before, const QStringList &paths, const QString &after)
{
    constexpr qsizetype atOnce = 200;
    QString code;
    for (qsizetype first = 0; first < paths.size(); first += atOnce)
        code += u"%1 %2 %3\n"_s.arg(before, shellJoin(paths.mid(first, atOnce)), after);
    return code;
}

QString shellCodeToMove(const QMap<QString, QString> &sourcesByTarget)
{
    QMap<QString, QStringList> byFolder;
    for (const auto &[target, source] : sourcesByTarget.asKeyValueRange())
        byFolder[QString("./"_L1 + target).section(u'/', 0, -2)] << "./"_L1 + source;
    QString code = shellCodeForEach(u"mkdir -p"_s, byFolder.keys());
    for (const auto &[folder, files] : byFolder.asKeyValueRange())
        code += shellCodeForEach(u"mv -f"_s, files, shellQuote(folder));
    return code;
}

} // namespace slipway
