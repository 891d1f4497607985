#include "binary/fit/launch_failure.h"

#include "base/text.h"
#include "binary/fit/known_libraries.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace slipway {
namespace {

struct Explanation
{
    QString message;
    QString hint;
};

struct LoaderMessage
{
    QRegularExpression pattern;
    Explanation (*explain)(const QRegularExpressionMatch &match, const DeviceProfile &device);
};

Explanation explainMissingLibrary(const QRegularExpressionMatch &match, const DeviceProfile &)
{
    return {Tr::tr("The loader did not find the library %1.").arg(match.captured(1)),
            fixForMissingLibrary(match.captured(1))};
}

Explanation explainMissingVersion(const QRegularExpressionMatch &match, const DeviceProfile &)
{
    return {Tr::tr("The device's %1 is too old: it lacks %2.")
                .arg(match.captured(1), match.captured(2)),
            fixForMissingVersion(match.captured(1), match.captured(2))};
}

Explanation explainMissingSymbol(const QRegularExpressionMatch &match, const DeviceProfile &device)
{
    QString hint = Tr::tr("Deploy the very libraries that the program was linked against.");
    if (device.androidApi > 0) {
        hint += u' '
                + Tr::tr("If the symbol is Android's own, build with ANDROID_PLATFORM=android-%1.")
                      .arg(device.androidApi);
    }
    return {Tr::tr("No library on the device defines %1.").arg(match.captured(1)), hint};
}

Explanation explainForeignProgram(const QRegularExpressionMatch &, const DeviceProfile &device)
{
    return {Tr::tr("The program was built for an ABI that the device cannot run."),
            fixForArchitecture(device.architectures)};
}

Explanation explainForeignLibrary(const QRegularExpressionMatch &match, const DeviceProfile &)
{
    return {
        Tr::tr("The library %1 was built for another ABI than the program.").arg(match.captured(1)),
        Tr::tr("Pass the folder of the matching build with --lib-dir.")};
}

Explanation explainAlignment(const QRegularExpressionMatch &, const DeviceProfile &device)
{
    return {Tr::tr("The program or one of its libraries is aligned for smaller pages than the "
                   "device has."),
            fixForPageSize(qMax<qint64>(device.pageSize, 16 * KiB))};
}

Explanation explainFixedAddress(const QRegularExpressionMatch &, const DeviceProfile &)
{
    return {Tr::tr("Android loads only position-independent programs and libraries."),
            fixForFixedAddresses()};
}

Explanation explainMissingInterpreter(const QRegularExpressionMatch &match, const DeviceProfile &)
{
    return {Tr::tr("%1 is not on the device's PATH.").arg(match.captured(1)),
            Tr::tr("Install it there, or name another interpreter on the #! line.")};
}

Explanation explainNewerCpu(const QRegularExpressionMatch &, const DeviceProfile &)
{
    return {Tr::tr("The program was compiled for a newer CPU than the device has."),
            Tr::tr("Build with the -march of the device's CPU.")};
}

/// As the loaders of glibc, Android and musl, and the shells, word them.
const QList<LoaderMessage> &loaderMessages()
{
    using Pattern = QRegularExpression;
    static const QList<LoaderMessage> messages{
        {Pattern(uR"((?<!\S)([^\s:]++): cannot open shared object file)"_s), explainMissingLibrary},
        {Pattern(uR"re(library "([^"\n]+)" not found)re"_s), explainMissingLibrary},
        {Pattern(uR"(Error loading shared library (\S+): No such file)"_s), explainMissingLibrary},
        {Pattern(uR"(/([^/\s:]++): version [`'](\S+)' not found)"_s), explainMissingVersion},
        {Pattern(uR"(symbol lookup error: [^\n]{0,999}undefined symbol: ([^\s,]+))"_s),
         explainMissingSymbol},
        {Pattern(uR"re(cannot locate symbol "([^"\n]+)")re"_s), explainMissingSymbol},
        {Pattern(uR"(Error relocating \S+: (\S+): symbol not found)"_s), explainMissingSymbol},
        {Pattern(uR"(not executable: (\d+-bit ELF|magic 7F45)|Exec format error)"_s),
         explainForeignProgram},
        {Pattern(uR"((?<!\S)([^\s:]++): wrong ELF class)"_s), explainForeignLibrary},
        {Pattern(
             uR"re("([^"\n]++)" (is \d+-bit instead of|has unexpected e_machine|is for EM_))re"_s),
         explainForeignLibrary},
        {Pattern(
             uR"(cannot be smaller than system page size|ELF load command [^\n]{0,40}aligned)"_s),
         explainAlignment},
        {Pattern(uR"(position.independent executables|" has text relocations)"_s),
         explainFixedAddress},
        {Pattern(uR"(\benv: (?:can't execute |exec )?\W?([\w.+-]++)\W?: No such file)"_s),
         explainMissingInterpreter},
        {Pattern(uR"(CPU ISA level is lower than required)"_s), explainNewerCpu},
    };
    return messages;
}

Explanation explainIllegalInstruction(const LibraryClosure &closure, const DeviceProfile &device)
{
    QStringList lacking = lackingCpuFeatures(closure.elf, device);
    for (const Library &library : librariesToDeploy(closure, device))
        lacking += lackingCpuFeatures(library.elf, device);
    lacking.removeDuplicates();

    QString message = Tr::tr("The program met an illegal instruction (SIGILL).") + u' ';
    if (!lacking.isEmpty()) {
        message += Tr::tr("It was compiled for %1, which the device's CPU lacks.")
                       .arg(lacking.join(", "_L1));
    } else {
        // These files do not record what they were compiled for, so name the usual suspects.
        ElfInfo suspect;
        if (closure.elf.architecture.machine == Architecture::AArch64)
            suspect.cpuFeatures = u"atomics asimdhp asimddp i8mm bf16 sve"_s.split(u' ');
        else if (closure.elf.architecture.machine == Architecture::X86_64)
            suspect.cpuFeatures = u"avx avx2 fma avx512f"_s.split(u' ');
        suspect.cpuFeatures.removeIf(
            [&](const QString &name) { return device.cpuFeatures.contains(name); });
        message += Tr::tr("Most likely it was compiled for a newer CPU.");
        if (!device.cpuFeatures.isEmpty() && !suspect.cpuFeatures.isEmpty())
            message += u' ' + Tr::tr("This one lacks %1.").arg(suspect.cpuFeatures.join(", "_L1));
    }
    return {message, Tr::tr("Build with the -march of the device's CPU, never -march=native, and "
                            "turn off the runtime's options for features that it lacks.")};
}

} // namespace

std::optional<Error> explainLaunchFailure(const Finished &finished, const LibraryClosure &closure,
                                          const DeviceProfile &device)
{
    if (finished.status.succeeded())
        return std::nullopt;

    QList<Explanation> explanations;
    const bool isIllegal = finished.status.signal == "SIGILL"_L1 || finished.status.code == 132;
    if (isIllegal)
        explanations << explainIllegalInstruction(closure, device);

    // A loader's words are a launch's last. Old phones merge the two streams.
    const QString output =
        QString::fromUtf8(finished.err.right(4 * KiB) + '\n' + finished.out.right(4 * KiB));
    for (const LoaderMessage &known : loaderMessages()) {
        for (const QRegularExpressionMatch &match : known.pattern.globalMatch(output))
            explanations << known.explain(match, device);
    }
    if (explanations.isEmpty())
        return std::nullopt;

    QStringList messages;
    QStringList hints;
    // A program may outlive a library that it only tried, and fail for another reason.
    if (!isIllegal && !finished.status.signal.isEmpty())
        messages << Tr::tr("%1 %2.").arg(QFileInfo(closure.program).fileName(),
                                         finished.status.describe());
    for (const Explanation &explanation : std::as_const(explanations)) {
        messages << explanation.message;
        hints << explanation.hint;
    }
    messages.removeDuplicates();
    hints.removeDuplicates();
    return Error{ErrorKind::Failed, messages.join(u'\n'), hints.join(u'\n'), finished.tail(),
                 Stage::Run};
}

} // namespace slipway
