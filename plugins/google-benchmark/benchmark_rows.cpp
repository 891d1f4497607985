#include "benchmark_rows.h"

#include "backend/log_json.h"
#include "backend/log_table.h"
#include "backend/log_text.h"
#include "base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace slipway::google_benchmark {
namespace {

constexpr QStringView rowsKey = u"\"benchmarks\": [";

QList<QJsonObject> jsonRows(const QString &text)
{
    // It writes these where a counter divides by zero, and JSON has no such words.
    static const QRegularExpression notANumber(uR"((?<=": )-?(?:NaN|Infinity|nan|inf)\b)"_s);
    QList<QJsonObject> rows;
    for (const QString &part : splitBefore(text, rowsKey)) {
        QString array = part.mid(part.indexOf(rowsKey) + rowsKey.size() - 1);
        for (const QJsonObject &row : jsonObjectsIn(array.replace(notANumber, u"null"_s))) {
            if (row.contains("name"_L1))
                rows << row;
        }
    }
    return rows;
}

/// Outside JSON, an aggregate is known only by the end of its name.
QJsonObject namedRow(const QString &name)
{
    static const QRegularExpression aggregate(u"_(mean|median|stddev|cv|BigO|RMS)$"_s);
    const QRegularExpressionMatch match = aggregate.match(name);
    if (!match.hasMatch())
        return {{u"name"_s, name}};
    return {{u"run_name"_s, name.first(match.capturedStart())},
            {u"aggregate_name"_s, match.captured(1)}};
}

QList<QJsonObject> csvRows(const QString &text)
{
    QList<QJsonObject> rows;
    for (const LogRow &line :
         allRowsWith(linesOf(text), CellSeparator::Comma, {u"real_time"_s, u"time_unit"_s})) {
        QJsonObject row = namedRow(line.text(u"name"_s));
        for (const QString &column : line.columns) {
            if (const std::optional<double> number = line.number(column))
                row[column] = *number;
        }
        row["time_unit"_L1] = line.text(u"time_unit"_s);
        row["error_occurred"_L1] = line.text(u"error_occurred"_s).toLower() == "true"_L1;
        row["error_message"_L1] = line.text(u"error_message"_s);
        rows << row;
    }
    return rows;
}

void addConsoleRates(QJsonObject &row, const QString &counters)
{
    static const QRegularExpression rate(
        uR"(\b((bytes|items)_per_second)=([\d.]+)([kKMGT]?)i?/s)"_s);
    for (const QRegularExpressionMatch &match : rate.globalMatch(counters)) {
        const QString prefix = match.captured(4).toUpper();
        const qsizetype power = prefix.isEmpty() ? 0 : "KMGT"_L1.indexOf(prefix) + 1;
        const double base = match.captured(2) == "bytes"_L1 ? 1024 : 1000;
        row[match.captured(1)] = match.captured(3).toDouble() * std::pow(base, power);
    }
}

QList<QJsonObject> consoleRows(const QString &text)
{
    static const QRegularExpression times(
        uR"( ([\d.e+]++) (ns|us|ms|s) ([\d.e+]++) \2 \d++(.*))"_s);
    static const QRegularExpression stopped(u" (ERROR OCCURRED|SKIPPED): '(.*)"_s);
    QList<QJsonObject> rows;
    for (const QString &padded : linesOf(text)) {
        const QString line = padded.simplified();
        if (const QRegularExpressionMatch stop = stopped.match(line); stop.hasMatch()) {
            const bool skipped = stop.captured(1) == "SKIPPED"_L1;
            rows << QJsonObject{{u"name"_s, line.first(stop.capturedStart())},
                                {skipped ? u"skipped"_s : u"error_occurred"_s, true},
                                {skipped ? u"skip_message"_s : u"error_message"_s,
                                 stop.captured(2).section(u'\'', 0, -2)}};
        } else if (const QRegularExpressionMatch match = times.match(line); match.hasMatch()) {
            QJsonObject row = namedRow(line.first(match.capturedStart()));
            row["real_time"_L1] = match.captured(1).toDouble();
            row["time_unit"_L1] = match.captured(2);
            row["cpu_time"_L1] = match.captured(3).toDouble();
            addConsoleRates(row, match.captured(4));
            rows << row;
        }
    }
    return rows;
}

} // namespace

bool isCutShort(const QString &text)
{
    static const QRegularExpression end(uR"(\]\s*+\})"_s);
    const qsizetype start = text.lastIndexOf(rowsKey);
    return start >= 0 && !end.match(text, start).hasMatch();
}

QList<QJsonObject> rowsIn(const QString &text)
{
    if (text.contains(rowsKey))
        return jsonRows(text);
    QList<QJsonObject> rows;
    if (text.contains("\"benchmarks\""_L1)) { // Another tool has laid the JSON out anew.
        for (const QJsonObject &document : jsonObjectsIn(text)) {
            for (const QJsonValue row : document["benchmarks"_L1].toArray())
                rows << row.toObject();
        }
        return rows;
    }
    return text.contains("real_time,cpu_time"_L1) ? csvRows(text) : consoleRows(text);
}

} // namespace slipway::google_benchmark
