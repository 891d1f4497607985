#pragma once

#include <QMap>
#include <QStringList>

namespace slipway {

/// Lines that run `before PATH... after`, each with few enough paths for one command line.
QString shellCodeForEach(const QString &before, const QStringList &paths,
                         const QString &after = {});

/// Lines that move files to other folders, under the same names. Paths start at the current folder.
QString shellCodeToMove(const QMap<QString, QString> &sourcesByTarget);

} // namespace slipway
