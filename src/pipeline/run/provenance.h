#pragma once

#include "binary/fit/library_closure.h"
#include "pipeline/build/artifacts.h"

#include <QJsonObject>

namespace slipway {

/// Where a program came from: source, options, compiler, and the hashes of it and of its model.
Result<QJsonObject> buildProvenance(const Artifacts &artifacts, const QString &program,
                                    const QString &model, const CancelToken &cancel);

/// The hashes of the libraries that belong to a program, by name. A runtime is often one of them.
Result<QJsonObject> libraryProvenance(const QString &program, const LibrarySearch &search,
                                      const CancelToken &cancel);

/// One hash for the names and contents of a suite's `files`, which may be folders.
Result<QString> filesProvenance(const QStringList &paths, const CancelToken &cancel);

/// Whether two jobs ran the same program, libraries, model and files, so that their launches may be
/// pooled.
bool hasSameFiles(const QJsonObject &provenance, const QJsonObject &other);

} // namespace slipway
