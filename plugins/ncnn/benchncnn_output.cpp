#include "benchncnn_output.h"

#include "backend/log_text.h"
#include "backend/reporting.h"
#include "base/text.h"

#include <QHash>
#include <QRegularExpression>

namespace slipway::ncnn {
namespace {

/// The lines that a library built with NCNN_BENCHMARK prints for each layer of each run.
class LayerTimes
{
public:
    void read(const QString &line)
    {
        static const QRegularExpression layer(uR"(^(\w++) ++(\S++) ++([\d.]++)ms ++\|)"_s);
        const QRegularExpressionMatch match = layer.match(line);
        if (!match.hasMatch())
            return;
        QList<double> &times = m_times[match.captured(2)];
        if (times.isEmpty())
            m_layers << OperatorTime{.name = match.captured(2), .type = match.captured(1)};
        times << match.captured(3).toDouble();
    }

    /// Medians, since the warm-up runs are among them.
    QList<OperatorTime> take()
    {
        for (OperatorTime &layer : m_layers) {
            QList<double> times = m_times.take(layer.name);
            std::sort(times.begin(), times.end());
            layer.milliseconds = times[times.size() / 2];
        }
        return std::exchange(m_layers, {});
    }

private:
    QList<OperatorTime> m_layers;
    QHash<QString, QList<double>> m_times;
};

/// A build without Vulkan, or a device without a driver, still prints the `gpu_device` it was
/// given.
QString vulkanProblem(const QString &text, const QVariantMap &params)
{
    const QString complaint =
        lineContaining(text, {u"vkCreateInstance failed"_s, u"no vulkan device"_s,
                              u"load vulkan driver failed"_s});
    if (complaint.isEmpty() && params.contains(u"accelerator"_s) && !text.contains("queueC="_L1))
        return Tr::tr("the output names no Vulkan device.");
    return complaint;
}

} // namespace

bool looksLikeBenchncnn(const QString &log)
{
    static const QRegularExpression row(uR"( min = ++[\d.]++ ++max = ++[\d.]++ ++avg = )"_s);
    return containsAny(log,
                       {u"loop_count = "_s, u"Usage: benchncnn"_s, u"input tensor shape empty"_s})
           || row.match(log).hasMatch();
}

Report parseBenchncnn(const ProgramOutput &output)
{
    const QString text = textOf(output);
    const QString noVulkan = vulkanProblem(text, output.params);
    Report report;
    for (const QString &launch : splitBefore(text, u"loop_count = ")) {
        const bool onGpu = numberAfter(launch, u"gpu_device").value_or(-1) >= 0;
        const std::optional<double> threads = numberAfter(launch, u"num_threads");
        LayerTimes layers;
        QString problem;
        QList<CaseReport> cases;
        for (const QString &line : linesOf(launch)) {
            layers.read(line);
            if (problem.isEmpty()
                && containsAny(line, {u" failed"_s, u"not exists or registered"_s, u"not ready"_s,
                                      u"param is too old"_s, u"input tensor"_s})
                && line != noVulkan)
                problem = line;
            const qsizetype nameEnd = line.lastIndexOf(" min ="_L1);
            if (nameEnd < 0 || !numberAfter(line, u"avg"))
                continue;

            const QString row = line.sliced(nameEnd);
            CaseReport result{.name = line.first(nameEnd).trimmed().section(u'/', -1),
                              .operators = layers.take(),
                              .accelerator = onGpu ? u"gpu"_s : u"cpu"_s};
            addCountParam(result, u"threads"_s, threads);
            if (onGpu)
                result.params[u"accelerator"_s] = output.params.value(u"accelerator"_s, u"gpu"_s);
            if (problem.isEmpty()) {
                addTime(result, u"latency"_s, numberAfter(row, u"avg"), numberAfter(row, u"min"),
                        numberAfter(row, u"max"));
            } else {
                failCase(result, std::exchange(problem, {})); // It still prints a row.
            }
            if (onGpu && !noVulkan.isEmpty())
                failFallback(result, u"gpu"_s, noVulkan);
            cases << result;
        }
        addLaunch(report, cases);
        if (!problem.isEmpty())
            report.failure = Error{.message = problem, .stage = Stage::Run};
    }
    return checkedReport(report, lineContaining(text, {u"Usage: benchncnn"_s}));
}

} // namespace slipway::ncnn
