#include "benchmark_output.h"

#include "backend/launch.h"
#include "backend/log_table.h"
#include "backend/log_text.h"
#include "backend/reporting.h"
#include "base/text.h"

#include <QRegularExpression>

namespace slipway::litert {
namespace {

std::optional<double> microsecondsAfter(const QString &line, QStringView label)
{
    return toMilliseconds(numberAfter(line, label), u"us");
}

template <typename... Others>
std::optional<double> firstOf(std::optional<double> first, Others... others)
{
    ((first = first ? first : others), ...);
    return first;
}

/// The `count=` lines: of the warm-up, then of the measured runs. An operator profile has its own.
QStringList statisticsLines(const QStringList &lines)
{
    static const QRegularExpression statistics(uR"((?<!\): )\bcount=\d)"_s);
    return lines.filter(statistics);
}

void addTimes(CaseReport &result, const QString &text, const QStringList &lines)
{
    const QString warmUp = statisticsLines(lines).value(0);
    const QString runs = statisticsLines(lines).value(1);
    const QString summary = lineContaining(text, {u"timings in us:"_s});
    // LiteRT's own block is in ms, and has the fewest digits.
    const QString block = text.section("BENCHMARK RESULTS"_L1, 1);

    addTime(result, u"latency"_s,
            firstOf(microsecondsAfter(runs, u"avg"), microsecondsAfter(runs, u"curr"),
                    microsecondsAfter(summary, u"Inference (avg)"),
                    microsecondsAfter(summary, u"Inference"),
                    microsecondsAfter(summary, u"no stats"),
                    numberAfter(block, u"Inference (avg)")),
            firstOf(microsecondsAfter(runs, u"min"), numberAfter(block, u"Inference (min)")),
            firstOf(microsecondsAfter(runs, u"max"), numberAfter(block, u"Inference (max)")));
    if (result.metrics.isEmpty())
        return;
    addTime(result, u"latency_p50"_s, microsecondsAfter(runs, u"median"));
    addTime(result, u"latency_p95"_s, microsecondsAfter(runs, u"p95"));
    addTime(result, u"load"_s,
            firstOf(microsecondsAfter(summary, u"Init"),
                    numberAfter(block, u"Model initialization"),
                    numberAfter(text, u"Initialized session in")));
    addTime(result, u"first_inference"_s,
            firstOf(microsecondsAfter(summary, u"First inference"),
                    microsecondsAfter(warmUp, u"first"), numberAfter(block, u"Warmup (first)")));
    addTime(result, u"warm_up"_s,
            firstOf(microsecondsAfter(summary, u"Warmup (avg)"),
                    microsecondsAfter(summary, u"Warmup"), microsecondsAfter(warmUp, u"avg"),
                    numberAfter(block, u"Warmup (avg)")));
    addMetric(
        result, u"peak_memory"_s, u"MB"_s,
        firstOf(numberAfter(text, u"via periodic monitoring"), numberAfter(block, u"Peak memory")));
    addMetric(result, u"memory_growth"_s, u"MB"_s,
              firstOf(numberAfter(text, u"overall"), numberAfter(block, u"Overall footprint")));
}

QList<OperatorTime> operatorTimes(const QString &text)
{
    static const QRegularExpression brackets(uR"(^\[(.*)\](:\d+)?$)"_s);
    // Newer versions first profile the initialisation, in tables of the same form.
    const bool twoProfiles = text.contains("Profiling Info for Benchmark Initialization"_L1);
    const QString regular = twoProfiles ? text.section("Regular Benchmark Runs"_L1, 1) : text;
    QList<OperatorTime> operators;
    for (const LogRow &row :
         tableWith(linesOf(regular), CellSeparator::Tab, {u"[avg ms]"_s, u"[Name]"_s})) {
        const double calls = std::max(row.number(u"[times called]"_s).value_or(1), 1.0);
        operators << OperatorTime{row.text(u"[Name]"_s).replace(brackets, u"\\1\\2"_s),
                                  row.text(u"[node type]"_s),
                                  row.number(u"[avg ms]"_s).value_or(0) * calls};
    }
    return operators;
}

/// The tool measures on the CPU, and exits 0, where a delegate is absent or takes no node.
void judgeDelegate(CaseReport &result, const QString &text, const Params &params)
{
    static const QRegularExpression applied(
        uR"(Explicitly applied (\w+) delegate|with delegate \(TfLite(Gpu|Nnapi|Hexagon|CoreMl)|delegate \(LITERT_(CL|METAL))"_s);
    static const QRegularExpression asked(uR"(Use (gpu|NNAPI|Hexagon|CoreML|npu) ?: \[1\])"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    const QString refusal = lineContaining(
        text, {u"will not be executed by the delegate"_s, u"acceleration is unsupported"_s});
    const QRegularExpressionMatch match = applied.match(text);
    QString used = match.captured(match.lastCapturedIndex()).toLower();
    if (used == "cl"_L1 || used == "metal"_L1)
        used = u"gpu"_s;
    if (used.isEmpty() || used == "xnnpack"_L1 || refusal.contains(used, Qt::CaseInsensitive))
        used = u"cpu"_s;
    result.accelerator = used;

    QString wanted = params.value(u"accelerator"_s).toString().toLower();
    if (wanted.isEmpty())
        wanted = asked.match(text).captured(1).toLower();
    if (wanted.isEmpty() || wanted == "cpu"_L1 || used != "cpu"_L1)
        return;
    if (!refusal.isEmpty())
        failFallback(result, wanted, refusal);
    else if (text.contains(u"Applied %1 delegate"_s.arg(wanted), Qt::CaseInsensitive)
             || text.contains("(DispatchDelegate)"_L1))
        result.accelerator = wanted; // Old versions, and LiteRT's NPUs, say no more than this.
    else
        failFallback(result, wanted, Tr::tr("the output names no such delegate."));
}

CaseReport benchmarkCase(const QString &text, const Params &params)
{
    static const QRegularExpression model(
        uR"((?:Graph: \[|Loading model from: |Loaded model )([^\]\n]+))"_s);
    CaseReport result{.operators = operatorTimes(text)};
    addTimes(result, text, linesOf(text));
    addCountParam(result, u"threads"_s, numberAfter(text, u"Num threads: ["));
    setModel(result, model.match(text).captured(1));
    judgeDelegate(result, text, params);
    return result;
}

} // namespace

bool looksLikeBenchmark(const QString &log)
{
    return containsAny(log, {u"nference timings in us:"_s, u"= BENCHMARK RESULTS ="_s,
                             u"Running benchmark for at least"_s, u"Benchmarking failed."_s,
                             u"Log parameter values verbosely"_s, u"[node type]"_s});
}

Report parseBenchmark(const ProgramOutput &output)
{
    const QString text = textOf(output);
    Report report;
    QString complaint;
    for (const QString &launch : splitBefore(text, u"STARTING!")) {
        const CaseReport result = benchmarkCase(launch, output.params);
        const bool measured = !result.metrics.isEmpty();
        addLaunch(report,
                  measured || !result.operators.isEmpty() ? QList{result} : QList<CaseReport>());
        // A delegate's errors about single operators are no failure where a result follows.
        if (complaint.isEmpty() && (!measured || launch.contains("Benchmarking failed."_L1))) {
            complaint = lineContaining(launch, {u"ERROR: "_s, u"Could not open"_s, u"Failed to "_s,
                                                u"Benchmarking failed."_s});
        }
    }
    return checkedReport(report, complaint);
}

} // namespace slipway::litert
