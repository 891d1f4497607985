#include "project/key_paths.h"
#include "project/project_text.h"
#include "project/yaml_rewrite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace slipway;
using namespace slipway::test;

class EditorTest : public QObject
{
    Q_OBJECT

    static QString awkwardText(QRandomGenerator &random)
    {
        const QStringList pieces =
            u"a|ON|1.10|~|null|'|\"|\\|: |:| #|#|\n|\t| |{|}|[|]|,|*|&|!|-|- |?|%|@|>|$(id)|<b>|é|测|---|<<|="_s
                .split(u'|');
        QString text;
        for (int count = random.bounded(1, 5); count > 0; --count)
            text += pieces.at(random.bounded(pieces.size()));
        return text;
    }

    static YamlValue randomValue(QRandomGenerator &random, int depth)
    {
        const int kind = random.bounded(depth == 0 ? 2 : 4);
        if (kind < 2)
            return kind == 0 ? YamlValue::of(awkwardText(random))
                             : YamlValue::of(random.bounded(9));
        YamlValue value{.kind = kind == 2 ? YamlValue::Kind::List : YamlValue::Kind::Map};
        for (int count = random.bounded(4); count > 0; --count) {
            if (kind == 2)
                value.items << randomValue(random, depth - 1);
            else
                value = value.with(awkwardText(random), randomValue(random, depth - 1));
        }
        return value;
    }

    static KeyPath randomPath(QRandomGenerator &random, const YamlValue &root)
    {
        KeyPath path;
        for (const YamlValue *map = &root; map->kind == YamlValue::Kind::Map;) {
            const qsizetype index = random.bounded(map->items.size() + 1);
            if (index == map->items.size())
                return path << awkwardText(random);
            map = &map->items.at(index);
            path << map->key;
            if (path.size() > 1 && random.bounded(4) == 0)
                break;
        }
        return path;
    }

private slots:
    void splices_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("value"); // "-" removes the key.
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const char *before, const char *key,
                            const char *value, const char *after) {
            QTest::newRow(name) << QString::fromUtf8(before) << QString::fromUtf8(key)
                                << QString::fromUtf8(value) << QString::fromUtf8(after);
        };
        row("comment", "# é\nname: a  # why\n", "name", "b", "# é\nname: b  # why\n");
        row("quotes", "name: 'a'\n", "name", "it's", "name: 'it''s'\n");
        row("other case", "Name: a\n", "name", "b", "Name: b\n");
        row("blank", "name: # why\nformat: 1\n", "name", "b", "name: b # why\nformat: 1\n");
        row("no newline", "name: a", "format", "1", "name: a\nformat: 1");
        row("only comments", "# hello\n", "name", "a", "# hello\nname: a\n");
        row("section", "name: a\n", "devices.pi.ssh", "b",
            "name: a\n\ndevices:\n  pi:\n    ssh: b\n");
        row("empty section", "devices: {} # boards\n", "devices.pi", "{ssh: b}",
            "devices: # boards\n  pi:\n    ssh: b\n");
        row("own indent", "devices:\n    a:\n        ssh: a\n        # more\n# end\n",
            "devices.b.ssh", "b",
            "devices:\n    a:\n        ssh: a\n        # more\n    b:\n        ssh: b\n# end\n");
        row("into braces", "x-a: {b: \"1.10\"} # c\n", "x-a.d", "[1, 2]",
            "x-a: {b: \"1.10\", d: [1, 2]} # c\n");
        row("out of braces", "x-a: {b: 1, c: 2}\n", "x-a.c", "-", "x-a: {b: 1}\n");
        row("out of block", "x-a:\n  b: 1 # b\n  # c\n  c: 2\n", "x-a.b", "-",
            "x-a:\n  # c\n  c: 2\n");
        row("renamed key", "x-a:\n  b: 1 # main\n  c: 2\n", "x-a", "{z: 1, c: 2}",
            "x-a:\n  z: 1 # main\n  c: 2\n");
        row("renamed in braces", "x-a: {b: 1, c: 2}\n", "x-a", "{z: 1, c: 2}",
            "x-a: {z: 1, c: 2}\n");
        row("block list", "x-a:\n- a # a\n- b # b\n- c # c\n", "x-a", "[a, c]",
            "x-a:\n- a # a\n- c # c\n");
        row("list grows", "x-a:\n  - a # a\n", "x-a", "[z, a, b]",
            "x-a:\n  - z\n  - a # a\n  - b\n");
        row("brackets", "x-a: [a, # a\n      b]\n", "x-a", "[a]", "x-a: [a, # a\n      ]\n");
        row("over a merge", "x-a: &a {b: 1}\nx-c:\n  <<: *a\n", "x-c.b", "2",
            "x-a: &a {b: 1}\nx-c:\n  <<: *a\n  b: 2\n");
        row("under an anchor", "x-a: &a {b: 1}\nx-c: *a\n", "x-a.b", "2",
            "x-a: &a {b: 2}\nx-c: {b: 1}\n");
        row("dotted name", "x-a: {v1.2: {b: 1}}\n", "x-a.v1.2.b", "2", "x-a: {v1.2: {b: 2}}\n");
        row("quoted name", "x-a: {b: 1}\n", "x-a.\"v1.2\"", "2", "x-a: {b: 1, v1.2: 2}\n");
    }

    void splices()
    {
        QFETCH(QString, before);
        QFETCH(QString, key);
        QFETCH(QString, value);
        QFETCH(QString, after);
        ProjectDocument document = documentWith(before);
        const Result<KeyPath> path = document.keyPath(key);
        VERIFY_OK(path);
        VERIFY_OK(value == u"-" ? document.remove(*path)
                                : document.set(*path, YamlValue::parse(value).value()));
        QCOMPARE(document.text(), after);
    }

    void anyEditMeansWhatWasIntended()
    {
        QRandomGenerator random(20240607);
        const QString fixture =
            QString::fromUtf8(contentOf(everyKeyFile())).remove(u"    <<: *shared\n"_s);
        for (int round = 0; round < 25; ++round) {
            QString text = fixture;
            for (int step = 0; step < 8; ++step) {
                const YamlValue root = parseYaml(text).root;
                const std::optional<YamlValue> value =
                    random.bounded(3) == 0 ? std::nullopt : std::optional(randomValue(random, 2));
                const KeyPath path = randomPath(random, root);
                const YamlValue intended = withValueAt(root, path, value).value();
                const Result<QString> rewritten = rewriteYaml(text, intended);
                QVERIFY2(rewritten.has_value(),
                         qPrintable(path.join(u'/') + u" = "_s
                                    + value.value_or(YamlValue()).toYaml() + u'\n' + text));
                text = *rewritten;
                QVERIFY(parseYaml(text).root.sameAs(intended));
                QVERIFY(text.startsWith(u"# Every key"_s));
            }
        }
    }

    void textStaysText()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 200; ++round) {
            const QString text = awkwardText(random);
            ProjectDocument document = documentWith(u"format: 1\n"_s);
            VERIFY_OK(document.put(BuildEntry{.name = text,
                                              .backend = u"cmake"_s,
                                              .options = {{u"A"_s, text}},
                                              .environment = {{u"B"_s, text}}}));
            const BuildEntry &build = document.project().builds.at(0);
            QCOMPARE(build.name, text);
            QCOMPARE(build.options.value(u"A"_s), text);
            QCOMPARE(build.environment.value(u"B"_s), text);
        }
    }

    void writesEveryKeyBack()
    {
        const auto original = ProjectDocument::open(everyKeyFile(), fewWords());
        VERIFY_OK(original);
        const Project &project = original->project();
        ProjectDocument same = *original;
        ProjectDocument fresh = ProjectDocument::create(project.file, project.name, fewWords());
        for (ProjectDocument *document : {&same, &fresh}) {
            for (const DeviceEntry &device : project.devices)
                VERIFY_OK(document->put(device));
            for (const BuildEntry &build : project.builds)
                VERIFY_OK(document->put(build));
            for (const SuiteEntry &suite : project.suites)
                VERIFY_OK(document->put(suite));
        }
        QCOMPARE(same.text(), original->text());
        QCOMPARE(meaningOf(fresh.project()), meaningOf(project));
    }

    void putChangesOnlyWhatDiffers()
    {
        const QString text = u"builds:\n"
                             "  a:\n"
                             "    backend: CMake # ours\n"
                             "    source: ./src/../engine\n"
                             "    options: {V: \"1.10\", L: [a, b]}\n"
                             "    jobs: 2\n"_s;
        ProjectDocument document = documentWith(text);
        BuildEntry build = document.project().builds.at(0);
        build.options[u"V"_s] = u"1.20"_s;
        build.jobs = 0;
        build.libraryFolders = {u"/home/user/work/sdk"_s, u"/opt/lib"_s};
        VERIFY_OK(document.put(build));
        QCOMPARE(document.text(), QString(text)
                                      .replace(u"1.10"_s, u"1.20"_s)
                                      .replace(u"jobs: 2"_s, u"lib_dirs: [../sdk, /opt/lib]"_s));
    }

    void renamesEveryMention()
    {
        auto document = ProjectDocument::open(everyKeyFile(), fewWords());
        VERIFY_OK(document);
        const QString before = document->text();
        VERIFY_OK(document->rename({u"builds"_s, u"released"_s}, u"v1.1"_s));
        VERIFY_OK(document->rename({u"devices"_s, u"pi"_s}, u"desk"_s));
        QCOMPARE(document->text(), QString(before)
                                       .replace(u"released"_s, u"v1.1"_s)
                                       .replace(u"  pi:"_s, u"  desk:"_s)
                                       .replace(u"[pi,"_s, u"[desk,"_s));
        QVERIFY(!document->rename({u"builds"_s, u"engine"_s}, u"tagged"_s));
    }

    void leavesANewerFormatAlone()
    {
        ProjectDocument document = documentWith(u"format: 2\nname: a\n"_s);
        const Result<> edited = document.set({u"name"_s}, YamlValue::word(u"b"_s));
        QVERIFY(!edited);
        VERIFY_CONTAINS(edited.error().message, u"newer"_s);
    }

    void refusesAnEditThatBringsAProblem()
    {
        ProjectDocument document =
            documentWith(u"typo: 1\nbuilds: {a: {backend: cmake}}\nsuites: {s: {builds: [a]}}\n"_s);
        const QString before = document.text();
        const Result<> removed = document.remove({u"builds"_s, u"a"_s});
        QVERIFY(!removed);
        VERIFY_CONTAINS(removed.error().message, u"suites.s.builds: unknown build `a`"_s);
        QCOMPARE(document.text(), before);
        VERIFY_OK(document.set({u"name"_s}, YamlValue::word(u"still editable"_s)));
    }

    void savesInTheEncodingThatItFound()
    {
        const auto asPowerShell = [](const QString &text) {
            return QByteArray(
                QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text));
        };
        const Scratch scratch;
        const QString file = scratch.write(u"slipway.yaml"_s, asPowerShell(u"name: é\r\n"_s));
        auto document = ProjectDocument::open(file, {});
        VERIFY_OK(document->set({u"format"_s}, YamlValue::of(1)));
        VERIFY_OK(document->save());
        QCOMPARE(contentOf(file), asPowerShell(u"name: é\r\nformat: 1\r\n"_s));

        document = ProjectDocument::open(scratch.write(u"slipway.yaml"_s, "# \xE9\nname: a\n"), {});
        VERIFY_OK(document->set({u"format"_s}, YamlValue::of(1)));
        QVERIFY(!document->save());
    }

    void noticesAnOutsideEdit()
    {
        const Scratch scratch;
        const QString file = scratch.write(u"slipway.yaml"_s, "name: a\n");
        auto document = ProjectDocument::open(file, {});
        VERIFY_OK(document->set({u"name"_s}, YamlValue::word(u"b"_s)));
        scratch.write(u"slipway.yaml"_s, "name: c\n");
        QVERIFY(!document->save());
        QCOMPARE(contentOf(file), "name: c\n");
        VERIFY_OK(document->save(ProjectDocument::Conflict::Overwrite));
        QCOMPARE(contentOf(file), "name: b\n");
        QVERIFY(!document->changedOnDisk() && !document->isModified());
        QVERIFY(!ProjectDocument::create(file, u"new"_s, {}).save());
    }
};

SLIPWAY_TEST(EditorTest)
#include "editor_test.moc"
