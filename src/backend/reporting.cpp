#include "backend/reporting.h"

#include "base/text.h"

#include <QFileInfo>

namespace slipway {
namespace {

bool measuredNothing(const Metric &metric)
{
    const auto isPositive = [](double value) {
        return value > 0;
    };
    return !isPositive(metric.average.value_or(0))
           && std::none_of(metric.iterations.begin(), metric.iterations.end(), isPositive);
}

} // namespace

std::optional<double> toMilliseconds(std::optional<double> time, QStringView unit)
{
    if (!time || unit == u"ms")
        return time;
    if (unit == u"ns")
        return *time / 1e6;
    if (unit == u"us" || unit == u"\u00b5s")
        return *time / 1e3;
    if (unit == u"s")
        return *time * 1e3;
    return std::nullopt;
}

void addMetric(CaseReport &result, const QString &name, const QString &unit,
               std::optional<double> average, std::optional<double> minimum,
               std::optional<double> maximum)
{
    if (average) {
        result.metrics << Metric{
            .name = name, .unit = unit, .average = average, .minimum = minimum, .maximum = maximum};
    }
}

void addTime(CaseReport &result, const QString &name, std::optional<double> average,
             std::optional<double> minimum, std::optional<double> maximum)
{
    addMetric(result, name, u"ms"_s, average, minimum, maximum);
}

void addCountParam(CaseReport &result, const QString &name, std::optional<double> count)
{
    if (count && *count > 0 && *count < 1e9)
        result.params[name] = qint64(*count);
}

void setModel(CaseReport &result, const QString &path)
{
    if (!path.isEmpty())
        result.extra[u"model"_s] = QFileInfo(QString(path).replace(u'\\', u'/')).completeBaseName();
}

void failCase(CaseReport &result, const QString &cause)
{
    if (result.status == Status::Failed)
        return;
    result.status = Status::Failed;
    result.message = cause;
}

void failFallback(CaseReport &result, const QString &wanted, const QString &evidence)
{
    result.accelerator = u"cpu"_s;
    failCase(result,
             Tr::tr("It was to run on %1, and fell back to the CPU: %2").arg(wanted, evidence));
}

void addLaunch(Report &report, const QList<CaseReport> &cases)
{
    report.cases << cases;
    if (cases.isEmpty() && !report.failure) {
        report.failure =
            Error{.message = Tr::tr("The output holds no result for at least one launch."),
                  .stage = Stage::Parse};
    }
}

Report checkedReport(Report report, const QString &complaint)
{
    for (CaseReport &result : report.cases) {
        if (result.status == Status::Passed && !result.metrics.isEmpty()
            && measuredNothing(result.metrics.first())) {
            failCase(result, Tr::tr("Its result is zero, so nothing was measured."));
            result.metrics.clear();
        }
    }
    // The tool's own words say more than that its output could not be read.
    if (!complaint.isEmpty() && (!report.failure || report.failure->stage == Stage::Parse))
        report.failure = Error{.message = complaint, .stage = Stage::Run};
    if (!report.failure && report.cases.isEmpty())
        report.failure =
            Error{.message = Tr::tr("The output holds no result."), .stage = Stage::Parse};
    return report;
}

} // namespace slipway
