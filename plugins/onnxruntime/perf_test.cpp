#include "perf_test.h"

#include "backend/common_params.h"
#include "backend/log_text.h"
#include "backend/reporting.h"
#include "base/text.h"
#include "profile.h"

namespace slipway::onnxruntime {
namespace {

constexpr QStringView timesFile = u"perf-test-times.csv";

/// From the result file, whose rows are `model,seconds,...`, or else from the lines of `-v`.
QList<double> iterationsOf(const QString &text, const ProgramOutput &output)
{
    QList<double> times;
    const auto add = [&](std::optional<double> seconds) {
        if (seconds)
            times << *seconds * 1000;
    };
    for (const QString &row : linesOf(QString::fromUtf8(output.files[timesFile.toString()]))) {
        // The model's name is not quoted, and may hold commas.
        const qsizetype suffix = std::max(row.lastIndexOf(".onnx,"_L1), qsizetype(0));
        add(parseNumber(row.sliced(suffix).section(u',', 1, 1)));
    }
    if (times.isEmpty()) {
        for (const QString &line : linesOf(text))
            add(line.startsWith("iteration:"_L1) ? numberAfter(line, u"time_cost") : std::nullopt);
    }
    return times;
}

std::optional<double> firstNumberAfter(const QString &text, const QStringList &labels)
{
    for (const QString &label : labels) {
        if (const std::optional<double> number = numberAfter(text, label))
            return number;
    }
    return std::nullopt;
}

CaseReport perfTestCase(const QString &text, const ProgramOutput &output)
{
    const auto seconds = [&](const QString &label) {
        return toMilliseconds(firstNumberAfter(text, {label, label + " is"_L1}), u"s");
    };
    CaseReport result{.accelerator = output.params.value(u"accelerator"_s).toString()};
    addTime(result, u"latency"_s,
            firstNumberAfter(text, {u"Average inference time cost total"_s,
                                    u"Average inference time cost"_s, u"Average time cost"_s}),
            seconds(u"Min Latency"_s), seconds(u"Max Latency"_s));
    if (result.metrics.isEmpty())
        return result;

    Metric &latency = result.metrics.first();
    latency.iterations = iterationsOf(text, output);
    if (const auto runs =
            firstNumberAfter(text, {u"Total inference requests"_s, u"Total iterations"_s}))
        latency.extra[u"count"_s] = *runs;
    addTime(result, u"latency_p50"_s, seconds(u"P50 Latency"_s));
    addTime(result, u"latency_p90"_s, seconds(u"P90 Latency"_s));
    addTime(result, u"load"_s, seconds(u"Session creation time cost"_s));
    addTime(result, u"first_inference"_s, numberAfter(text, u"First inference time cost"));
    if (const auto bytes = numberAfter(text, u"Peak working set size"))
        addMetric(result, u"peak_memory"_s, u"MB"_s, *bytes / (1024 * 1024));
    addCountParam(result, u"threads"_s, numberAfter(text, u"intra_op_num_threads to"));

    for (const QString &provider : {u"NNAPI"_s, u"CoreML"_s, u"QNN"_s, u"CUDA"_s}) {
        const QString evidence =
            lineContaining(text, {u"number of nodes supported by %1: 0"_s.arg(provider),
                                  u"Failed to create %1ExecutionProvider"_s.arg(provider)});
        if (!evidence.isEmpty())
            failFallback(result, provider, evidence);
    }
    return result;
}

/// A log of several launches, cut before whichever line starts them.
QStringList perfTestLaunches(const QString &text)
{
    for (const QStringView start :
         {u"Setting intra_op_num_threads", u"Session creation time cost", u"Total time cost:"}) {
        if (text.contains(start))
            return splitBefore(text, start);
    }
    return {text};
}

} // namespace

Result<LaunchSpec> launchPerfTest(const LaunchRequest &request)
{
    SLIPWAY_TRY(requireModel(request));
    SLIPWAY_TRY(choiceParam(request.params, u"precision"_s, {u"fp32"_s}));
    if (request.params.contains(u"input_shape"_s)) {
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 sets dimensions by name, so it has no `input_shape`.").arg(perfTest),
                    Tr::tr("Add `-f` and `NAME:SIZE` to the suite's `args` instead."));
    }
    SLIPWAY_ASSIGN(const auto threads, countParam(request.params, u"threads"_s));
    SLIPWAY_ASSIGN(const auto iterations, countParam(request.params, u"iterations"_s));
    SLIPWAY_ASSIGN(
        const QString provider,
        choiceParam(request.params, u"accelerator"_s,
                    u"cpu xnnpack nnapi qnn coreml cuda tensorrt acl openvino dml"_s.split(u' ')));

    // Left alone, it runs for ten minutes and wants input files beside the model.
    LaunchSpec spec{.arguments = {u"-I"_s, u"-S"_s, u"1"_s, u"-s"_s, u"-m"_s, u"times"_s, u"-r"_s,
                                  QString::number(iterations.value_or(20)), u"-e"_s, provider},
                    .format = perfTest,
                    .resultFiles = {timesFile.toString()}};
    if (threads)
        spec.arguments << u"-x"_s << QString::number(*threads);
    if (request.purpose == LaunchRequest::Purpose::Profile) {
        spec.arguments << u"-p"_s << profilePrefix;
        spec.resultFiles << profilePrefix + "*.json"_L1;
        spec.purpose = request.purpose;
    }
    spec.arguments << request.arguments << request.model << timesFile.toString();
    return spec;
}

bool looksLikePerfTest(const QString &log)
{
    return containsAny(log, {u"Total inference requests"_s, u"Average time cost:"_s,
                             u"Session creation time cost"_s, u"perf_test [options"_s,
                             u"Run failed:"_s});
}

Report parsePerfTest(const ProgramOutput &output)
{
    const QString text = textOf(output);
    Report report;
    for (const QString &launch : perfTestLaunches(text)) {
        const CaseReport result = perfTestCase(launch, output);
        addLaunch(report, result.metrics.isEmpty() ? QList<CaseReport>() : QList{result});
    }
    const QString complaint =
        lineContaining(text, {u"Run failed:"_s, u"terminate called"_s, u"perf_test [options"_s});
    return checkedReport(withProfile(report, output), complaint);
}

} // namespace slipway::onnxruntime
