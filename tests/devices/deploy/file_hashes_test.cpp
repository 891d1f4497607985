#include "base/files.h"
#include "devices/deploy/file_hashes.h"
#include "support/awkward_text.h"
#include "support/test.h"

#include <QRandomGenerator>
#include <QSet>

namespace slipway::test {

class FileHashesTest : public QObject
{
    Q_OBJECT

private slots:
    void isXxh64()
    {
        QCOMPARE(shortHash({}), u"ef46db3751d8e999"_s);
        QCOMPARE(shortHash(u"abc"_s), u"44bc2cf5ad770999"_s);
        QCOMPARE(shortHash(u"Nobody inspects the spammish repetition"_s), u"fbcea83c8a378bf1"_s);
    }

    void everyByteOfALargeFileCounts()
    {
        const Scratch folder;
        const QByteArray bytes = seededBytes(4 * MiB + 3);
        const auto fingerprintOf = [&](const QString &name, const QByteArray &content) {
            return cachedFingerprint(folder.write(name, content), {}).value();
        };
        QSet<QString> seen{fingerprintOf(u"model"_s, bytes), fingerprintOf(u"copy"_s, bytes)};
        QCOMPARE(seen.size(), 1);

        // At the ends of the parts that are read side by side.
        const QList<qsizetype> places{0, MiB, MiB + 1, 2 * MiB + 1, 3 * MiB + 3, bytes.size() - 1};
        for (const qsizetype place : places) {
            QByteArray changed = bytes;
            changed[place] = static_cast<char>(~changed[place]);
            seen << fingerprintOf(u"model"_s, changed);
        }
        QCOMPARE(seen.size(), places.size() + 1);
    }

    void aFileThatIsSentInAnyPiecesGetsTheSameFingerprint()
    {
        const Scratch folder;
        QRandomGenerator random(3);
        for (const qint64 size : {256 * KiB, 4 * MiB - 1, 4 * MiB, 4 * MiB + 3}) {
            const QByteArray bytes = seededBytes(size);
            const QString sent = folder.write(u"sent"_s, bytes);
            QTRY_VERIFY(takesLongToFingerprint(sent));
            const auto record = fingerprintRecorder(sent);
            for (QByteArrayView rest = bytes; !rest.isEmpty();) {
                const qsizetype piece =
                    std::min<qsizetype>(random.bounded(1 << random.bounded(20)), rest.size());
                record(rest.first(piece));
                rest = rest.sliced(piece);
            }
            QVERIFY(!takesLongToFingerprint(sent));
            QCOMPARE(cachedFingerprint(sent, {}).value(),
                     cachedFingerprint(folder.write(u"read"_s, bytes), {}).value());
        }
    }
};

SLIPWAY_TEST(FileHashesTest)

} // namespace slipway::test

#include "file_hashes_test.moc"
