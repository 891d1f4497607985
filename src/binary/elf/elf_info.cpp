#include "binary/elf/elf_info.h"

#include "base/text.h"
#include "binary/elf/arm_attributes.h"
#include "binary/elf/elf_file.h"
#include "binary/mapped_file.h"

namespace slipway {
namespace {

enum DynamicTag : quint64 {
    NeededTag = 1,
    StringTableTag = 5,
    StringTableSizeTag = 10,
    SonameTag = 14,
    RpathTag = 15,
    TextRelocationsTag = 22,
    RunpathTag = 29,
    FlagsTag = 30,
    VersionDefinitionsTag = 0x6ffffffc,
    VersionNeedsTag = 0x6ffffffe,
};

/// Reads the dynamic segment as a loader does, so that a file without sections works too.
class DynamicReader
{
public:
    DynamicReader(const ElfFile &file, const std::vector<ElfSegment> &segments)
        : m_file(file), m_reader(file.reader()), m_segments(segments)
    {
    }

    void read(const ElfSegment &dynamic, ElfInfo &info)
    {
        std::vector<quint64> needed;
        const int w = m_file.wordSize();
        for (quint64 at = 0; at + 2 * w <= dynamic.fileSize && !m_reader.overran(); at += 2 * w) {
            const quint64 tag = m_reader.number(dynamic.offset + at, w);
            const quint64 value = m_reader.number(dynamic.offset + at + w, w);
            if (tag == 0)
                break;
            if (tag == NeededTag)
                needed.push_back(value);
            else
                m_values[tag] = value;
        }
        constexpr quint64 textRelocationsFlag = 4;
        info.hasTextRelocations = m_values.contains(TextRelocationsTag)
                                  || (m_values.value(FlagsTag) & textRelocationsFlag) != 0;
        if (!m_values.contains(StringTableTag))
            return;
        m_strings = m_reader.slice(offsetOf(StringTableTag), m_values.value(StringTableSizeTag));

        for (const quint64 name : needed)
            info.needed << text(name);
        info.soname = textOf(SonameTag);
        info.rpath = textOf(RpathTag).split(u':', Qt::SkipEmptyParts);
        info.runpath = textOf(RunpathTag).split(u':', Qt::SkipEmptyParts);
        if (m_values.contains(VersionNeedsTag))
            readVersionNeeds(info);
        if (m_values.contains(VersionDefinitionsTag))
            readVersionDefinitions(info);
    }

private:
    quint64 offsetOf(DynamicTag tag) const
    {
        const quint64 address = m_values.value(tag);
        for (const ElfSegment &segment : m_segments) {
            if (segment.type == ElfSegment::Load && address >= segment.address
                && address - segment.address < segment.fileSize) {
                return segment.offset + (address - segment.address);
            }
        }
        m_reader.markOverrun();
        return 0;
    }

    QString text(quint64 offset)
    {
        if (m_reader.overran())
            return {};
        const std::string_view text = m_reader.string(m_strings, offset);
        // Entries may share one long string, which would multiply the memory that they take.
        m_textBytes += text.size() + 64;
        if (m_textBytes > 4 << 20)
            m_reader.markOverrun();
        return toQString(text);
    }

    QString textOf(DynamicTag tag)
    {
        return m_values.contains(tag) ? text(m_values[tag]) : QString();
    }

    /// Visits records that each hold, at `link`, the distance to the next.
    template <typename Visit>
    void walk(quint64 first, quint64 link, Visit visit)
    {
        for (quint64 at = first, step = 1; step != 0 && !m_reader.overran(); at += step) {
            visit(at);
            step = m_reader.number(at + link, 4);
        }
    }

    void readVersionNeeds(ElfInfo &info)
    {
        constexpr quint64 weakFlag = 2;
        walk(offsetOf(VersionNeedsTag), 12, [&](quint64 need) {
            QStringList &versions = info.neededVersions[text(m_reader.number(need + 4, 4))];
            walk(need + m_reader.number(need + 8, 4), 12, [&](quint64 version) {
                const QString name = text(m_reader.number(version + 8, 4));
                if ((m_reader.number(version + 4, 2) & weakFlag) == 0)
                    versions << name;
            });
        });
    }

    void readVersionDefinitions(ElfInfo &info)
    {
        constexpr quint64 ownNameFlag = 1;
        walk(offsetOf(VersionDefinitionsTag), 16, [&](quint64 at) {
            const QString name = text(m_reader.number(at + m_reader.number(at + 12, 4), 4));
            if ((m_reader.number(at + 2, 2) & ownNameFlag) == 0)
                info.definedVersions << name;
        });
    }

    const ElfFile &m_file;
    const ByteReader &m_reader;
    const std::vector<ElfSegment> &m_segments;
    QMap<quint64, quint64> m_values;
    QByteArrayView m_strings;
    size_t m_textBytes = 0;
};

quint64 alignedUp(quint64 value, quint64 alignment)
{
    return (value + alignment - 1) / alignment * alignment;
}

QStringList x86CpuFeatures(const ByteReader &properties, int wordSize)
{
    constexpr quint64 neededIsaProperty = 0xc0008002;
    quint64 levels = 0;
    for (quint64 at = 0; properties.holds(at, 12);
         at += 8 + alignedUp(properties.number(at + 4, 4), wordSize)) {
        if (properties.number(at, 4) == neededIsaProperty)
            levels = properties.number(at + 8, 4);
    }
    QStringList features;
    if (levels >= 2)
        features << u"sse4_2"_s << u"popcnt"_s;
    if (levels >= 4)
        features << u"avx2"_s << u"fma"_s << u"bmi2"_s;
    if (levels >= 8)
        features << u"avx512f"_s;
    return features;
}

void readElfNotes(const ElfFile &file, const ElfSegment &segment, ElfInfo &info)
{
    constexpr quint64 androidIdentNote = 1, gnuPropertyNote = 5;
    const bool bigEndian = info.architecture.bigEndian;
    const ByteReader notes(file.reader().slice(segment.offset, segment.fileSize), bigEndian);
    const quint64 alignment = segment.alignment == 8 ? 8 : 4;
    for (quint64 at = 0; notes.holds(at, 12);) {
        const QByteArrayView owner = notes.slice(at + 12, notes.number(at, 4));
        const quint64 type = notes.number(at + 8, 4);
        const quint64 start = alignedUp(at + 12 + notes.number(at, 4), alignment);
        const quint64 size = notes.number(at + 4, 4);
        const ByteReader content(notes.slice(start, size), bigEndian);
        if (owner.startsWith("Android") && type == androidIdentNote)
            info.androidApi = static_cast<int>(content.number(0, 4));
        if (owner.startsWith("GNU") && type == gnuPropertyNote
            && info.architecture.machine == Architecture::X86_64) {
            info.cpuFeatures = x86CpuFeatures(content, file.wordSize());
        }
        at = alignedUp(start + size, alignment);
    }
}

void readArmDetails(const ElfFile &file, ElfInfo &info)
{
    constexpr quint32 softFloatFlag = 0x200, hardFloatFlag = 0x400;
    if (file.flags() & (softFloatFlag | hardFloatFlag))
        info.floatAbi = file.flags() & hardFloatFlag ? FloatAbi::Hard : FloatAbi::Soft;

    // A loader never reads sections, so damage to them must not count against the file.
    const ElfFile copy = file; // NOLINT(performance-unnecessary-copy-initialization)
    for (const ElfSection &section : copy.sections().value_or(std::vector<ElfSection>())) {
        if (section.type == ElfSection::ArmAttributes) {
            info.cpuFeatures = armCpuFeatures(copy.reader().slice(section.offset, section.size),
                                              info.architecture.bigEndian);
            return;
        }
    }
}

} // namespace

bool ElfInfo::isForAndroid() const
{
    return androidApi > 0 || interpreter.startsWith("/system/bin/linker"_L1);
}

Result<ElfInfo> readElfInfo(const QString &path)
{
    SLIPWAY_ASSIGN(const MappedFile file, MappedFile::open(path));
    return parseElfInfo(file.bytes(), path);
}

Result<ElfInfo> parseElfInfo(QByteArrayView bytes, const QString &name)
{
    SLIPWAY_ASSIGN(const ElfFile file, ElfFile::parse(bytes, name));
    SLIPWAY_ASSIGN(const std::vector<ElfSegment> segments, file.segments());

    ElfInfo info{.architecture = file.architecture(),
                 .hasFixedAddress = file.type() == ElfFile::Executable};
    const ElfSegment *dynamic = nullptr;
    for (const ElfSegment &segment : segments) {
        if (segment.type == ElfSegment::Load) {
            info.loadable = file.type() == ElfFile::Executable || file.type() == ElfFile::Shared;
            const auto alignment = qint64(qBound<quint64>(4096, segment.alignment, 1 << 30));
            info.pageSize = info.pageSize == 0 ? alignment : qMin(info.pageSize, alignment);
        } else if (segment.type == ElfSegment::Interpreter && segment.fileSize > 0) {
            const QByteArrayView path = file.reader().slice(segment.offset, segment.fileSize);
            info.interpreter = toQString(file.reader().string(path, 0));
        } else if (segment.type == ElfSegment::Note) {
            readElfNotes(file, segment, info);
        } else if (segment.type == ElfSegment::Dynamic) {
            dynamic = &segment;
        }
    }
    if (dynamic)
        DynamicReader(file, segments).read(*dynamic, info);
    if (info.architecture.machine == Architecture::Arm)
        readArmDetails(file, info);
    SLIPWAY_TRY(file.checkIntact());
    return info;
}

} // namespace slipway
