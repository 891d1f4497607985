#include "project/yaml_rewrite.h"

#include "base/text.h"
#include "project/yaml_reader.h"
#include "project/yaml_splicer.h"

namespace slipway {
namespace {

/// A value of the text, with what it takes to rewrite it.
struct ValueInText
{
    const YamlValue &value;
    const YamlValue *parent = nullptr;
    int depth = 0;

    ValueInText child(qsizetype index) const { return {value.items.at(index), &value, depth + 1}; }
};

Splice keySplice(const YamlValue &item, const QString &key)
{
    return {item.source.keyStart, item.source.keyEnd, YamlValue::word(key).toYaml().toUtf8()};
}

/// The item of `map` that `intended` has at the same place under another key, if there is one.
const YamlValue *renamedAt(qsizetype place, const YamlValue &map, const YamlValue &intended)
{
    if (place >= map.items.size())
        return nullptr;
    const YamlValue &old = map.items.at(place);
    const YamlValue &item = intended.items.at(place);
    if (old.source.isMerged || intended.indexOf(old.key) >= 0)
        return nullptr;
    const bool wasMadeFromOld = item.source.keyEnd == old.source.keyEnd;
    return wasMadeFromOld || item.sameAs(old) ? &old : nullptr;
}

/// Finds one splice that brings the text nearer to what is intended. Taking them one at a time,
/// with a parse in between, also mends the aliases of a value that has just been changed.
class NextSplice
{
public:
    NextSplice(const QByteArray &text, const YamlValue &root) : m_splicer(text, root) {}

    Result<Splice> between(const ValueInText &now, const YamlValue &intended) const
    {
        const YamlValue &value = now.value;
        const bool hasItems = value.kind == intended.kind && !value.source.isAlias
                              && !value.items.isEmpty() && !intended.items.isEmpty();
        if (!hasItems)
            return m_splicer.replace(value, now.parent, intended, now.depth);
        return value.kind == YamlValue::Kind::Map ? inMap(now, intended) : inList(now, intended);
    }

private:
    Result<Splice> inMap(const ValueInText &now, const YamlValue &intended) const
    {
        const YamlValue &map = now.value;
        QHash<QString, qsizetype> unmatched;
        for (qsizetype index = 0; index < map.items.size(); ++index)
            unmatched.insert(map.items.at(index).key, index);

        for (qsizetype place = 0; place < intended.items.size(); ++place) {
            const YamlValue &item = intended.items.at(place);
            const qsizetype index = unmatched.value(item.key, -1);
            unmatched.remove(item.key);
            if (index >= 0 && map.items.at(index).sameAs(item))
                continue;
            // Order has a meaning: the first metric is the main one.
            if (const YamlValue *old = index < 0 ? renamedAt(place, map, intended) : nullptr)
                return keySplice(*old, item.key);
            if (index < 0 || map.items.at(index).source.isMerged)
                return m_splicer.append(map, item, now.depth + 1);
            return between(now.child(index), item);
        }

        const YamlValue &extra =
            map.items.at(*std::min_element(unmatched.begin(), unmatched.end()));
        if (extra.source.isMerged) {
            return fail(ErrorKind::BadInput,
                        Tr::tr("`%1` comes from another map through `<<`.").arg(extra.key),
                        Tr::tr("Remove it there, or give it another value here."));
        }
        return m_splicer.remove(map, extra);
    }

    Result<Splice> inList(const ValueInText &now, const YamlValue &intended) const
    {
        const YamlValue &list = now.value;
        const qsizetype index =
            std::mismatch(list.items.begin(), list.items.end(), intended.items.begin(),
                          intended.items.end(), std::mem_fn(&YamlValue::sameAs))
                .first
            - list.items.begin();
        if (list.items.size() > intended.items.size())
            return m_splicer.remove(list, list.items.at(index));
        if (list.items.size() == intended.items.size())
            return between(now.child(index), intended.items.at(index));
        if (index == list.items.size())
            return m_splicer.append(list, intended.items.at(index), now.depth + 1);
        return m_splicer.insertBefore(list, list.items.at(index), intended.items.at(index));
    }

    YamlSplicer m_splicer;
};

/// The scalars that have text of their own, and only need another.
void gatherScalarSplices(const YamlSplicer &splicer, const ValueInText &now,
                         const YamlValue &intended, QList<Splice> &splices)
{
    const YamlValue &value = now.value;
    if (value.kind != intended.kind || value.source.isAlias || value.source.isMerged
        || value.items.size() != intended.items.size())
        return;
    if (value.kind == YamlValue::Kind::Scalar && !value.sameAs(intended))
        splices << splicer.replace(value, now.parent, intended, now.depth);
    for (qsizetype index = 0; index < value.items.size(); ++index) {
        if (value.items.at(index).key == intended.items.at(index).key)
            gatherScalarSplices(splicer, now.child(index), intended.items.at(index), splices);
    }
}

/// Makes the simple changes at once: a parse after each would take quadratic time for a rename.
QString withScalarsChanged(const QString &text, const YamlValue &root, const YamlValue &intended)
{
    const QByteArray bytes = text.toUtf8();
    QList<Splice> splices;
    gatherScalarSplices(YamlSplicer(bytes, root), {root}, intended, splices);
    QByteArray changed;
    qsizetype copied = 0;
    for (const Splice &splice : std::as_const(splices)) {
        if (splice.start < copied || splice.start > splice.end || splice.end > bytes.size())
            return text;
        changed += bytes.sliced(copied, splice.start - copied) + splice.text;
        copied = splice.end;
    }
    return QString::fromUtf8(QByteArray(changed + bytes.sliced(copied)));
}

qsizetype countValues(const YamlValue &value)
{
    qsizetype count = 1;
    for (const YamlValue &item : value.items)
        count += countValues(item);
    return count;
}

} // namespace

Result<QString> rewriteYaml(const QString &text, const YamlValue &intended)
{
    ParsedYaml parsed = parseYaml(text);
    // Each splice settles at least one value, unless the text is in a style that misleads it.
    qsizetype splicesLeft = countValues(parsed.root) + countValues(intended);
    const qsizetype problemsBefore = parsed.problems.size();
    QString rewritten = withScalarsChanged(text, parsed.root, intended);
    if (rewritten != text)
        parsed = parseYaml(rewritten);
    while (parsed.isWhole && parsed.problems.size() <= problemsBefore && splicesLeft-- >= 0) {
        if (parsed.root.sameAs(intended))
            return rewritten;
        QByteArray bytes = rewritten.toUtf8();
        SLIPWAY_ASSIGN(const Splice splice,
                       NextSplice(bytes, parsed.root).between({parsed.root}, intended));
        if (splice.start < 0 || splice.start > splice.end || splice.end > bytes.size())
            break;
        rewritten =
            QString::fromUtf8(bytes.replace(splice.start, splice.end - splice.start, splice.text));
        parsed = parseYaml(rewritten);
    }
    return fail(ErrorKind::BadInput,
                Tr::tr("This edit cannot be made without changing the rest of the file."),
                Tr::tr("Make it in a text editor. An alias may depend on what it replaces."));
}

QString renameYamlKey(const QString &text, const YamlValue &item, const QString &key)
{
    const Splice splice = keySplice(item, key);
    return QString::fromUtf8(
        text.toUtf8().replace(splice.start, splice.end - splice.start, splice.text));
}

} // namespace slipway
