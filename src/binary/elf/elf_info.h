#pragma once

#include "base/result.h"
#include "binary/elf/architecture.h"

#include <QMap>
#include <QStringList>

namespace slipway {

enum class FloatAbi { Unspecified, Soft, Hard };

/// What a loader reads in a program or a shared library.
struct ElfInfo
{
    Architecture architecture;
    FloatAbi floatAbi = FloatAbi::Unspecified; ///< Only 32-bit ARM has a choice.
    bool loadable = false;                     ///< False for an object file or a core dump.
    bool hasFixedAddress = false;              ///< A program that was linked without -pie.
    bool hasTextRelocations = false;           ///< The loader has to write to its code.
    QString interpreter;                       ///< Empty for a static program, and most libraries.
    QString soname;
    QStringList needed;
    QStringList rpath;
    QStringList runpath;
    QMap<QString, QStringList> neededVersions; ///< Such as GLIBC_2.34, by library.
    QStringList definedVersions;
    qint64 pageSize = 0; ///< The largest page that its segments are aligned for.
    int androidApi = 0;  ///< The lowest API level that it was built for; 0 where it does not say.
    QStringList cpuFeatures; ///< Those it was compiled for, as /proc/cpuinfo spells them.

    bool isForAndroid() const;
};

/// Reads only the headers and the tables they point to, however large the file.
Result<ElfInfo> readElfInfo(const QString &path);

/// `name` is for messages.
Result<ElfInfo> parseElfInfo(QByteArrayView bytes, const QString &name);

} // namespace slipway
