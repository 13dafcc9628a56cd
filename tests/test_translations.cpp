#include "core/base/files.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QXmlStreamReader>

using namespace rulewright;
using namespace rulewright::testing;

class TestTranslations : public QObject {
    Q_OBJECT

    /// What a translation must keep: placeholders, markup, options and file patterns.
    static QStringList fixedPartsOf(const QString& text)
    {
        static const QRegularExpression fixed(uR"(%L?\d+|%L?n|</?[a-z0-9]+>|--[a-z][a-z-]+|\*\.\w+|&(?=\S))"_s);
        QStringList parts;
        for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
            parts.append(match.captured());
        parts.sort();
        return parts;
    }

    static CliResult runIn(const char* language, const QStringList& arguments)
    {
        const QByteArray earlier = qgetenv("LC_ALL");
        const auto restore = qScopeGuard([&] { qputenv("LC_ALL", earlier); });
        qputenv("LC_ALL", language);
        return runCli(arguments);
    }

private slots:
    void everyTranslationKeepsTheFixedParts()
    {
        QXmlStreamReader reader(readBytes(sourcePath(u"translations/rulewright_es.ts"_s)));
        QString source;
        int count = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (reader.name() == "source"_L1) {
                source = reader.readElementText();
            } else if (reader.name() == "translation"_L1) {
                const QString translation = reader.readElementText();
                QVERIFY2(!translation.isEmpty() && fixedPartsOf(translation) == fixedPartsOf(source),
                         qUtf8Printable(source));
                ++count;
            }
        }
        QVERIFY(!reader.hasError() && count > 0);
    }

    void messagesFollowTheSystem()
    {
        SKIP_ON_WINDOWS("locale variables");
        const QStringList arguments{u"inspect"_s, u"absent.csv"_s};
        VERIFY_CONTAINS(runIn("es_MX.UTF-8", arguments).errors, "no existe ese archivo");
        VERIFY_CONTAINS(runIn("fr_FR.UTF-8", arguments).errors, "there is no such file");
    }

    void numbersFollowTheLocaleOnScreenButNotInFiles()
    {
        SKIP_ON_WINDOWS("locale variables");
        const Scratch scratch;
        const QString data = scratch.write("data.csv", toCsv(syntheticDataset(300, 3)));
        static const QRegularExpression decimalComma(u"0,\\d{3}"_s);
        QVERIFY(QString::fromUtf8(runIn("es_ES.UTF-8", {u"features"_s, data}).output).contains(decimalComma));

        const QString model = scratch.path("model.rwmodel");
        const QString rules = scratch.path("evolved.rules");
        const auto written = [&](const char* language) {
            const CliResult training = runIn(language, {u"train"_s, data, u"-o"_s, model});
            const CliResult evolution =
                runIn(language, {u"evolve"_s, u"--preset"_s, u"thesis"_s, u"--runs"_s, u"1"_s, u"-o"_s, rules});
            static const QRegularExpression comment(u"#.*"_s);
            return QByteArrayList{training.exitCode == 0 ? readBytes(model) : QByteArray(),
                                  evolution.exitCode == 0 ? QString::fromUtf8(readBytes(rules)).remove(comment).toUtf8()
                                                          : QByteArray(),
                                  runIn(language, {u"predict"_s, model, data}).output,
                                  runIn(language, {u"features"_s, data, u"--json"_s}).output};
        };
        const QByteArrayList english = written("en_US.UTF-8");
        QVERIFY(!english.contains(QByteArray()));
        QCOMPARE(written("es_ES.UTF-8"), english);
    }
};

QTEST_GUILESS_MAIN(TestTranslations)
#include "test_translations.moc"
