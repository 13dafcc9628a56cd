#include "core/base/language.h"

#include "core/base/tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace rulewright {
namespace {

QDir ownTranslations()
{
    return {u":/rulewright/translations"_s};
}

void install(const QString& file)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languageCodes()
{
    QStringList codes{u"en"_s};
    for (const QFileInfo& file : ownTranslations().entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString spokenLanguage()
{
    return Tr::tr("en", "The code of this translation's language");
}

void useLanguage(const QString& wanted)
{
    // QTranslator's own search would pass over English, which has no file, and take the user's second language.
    for (const QString& preferred : QStringList{wanted} + QLocale::system().uiLanguages()) {
        if (const QString code = preferred.section(u'-', 0, 0); languageCodes().contains(code)) {
            install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s + code);
            install(ownTranslations().filePath(u"rulewright_"_s + code));
            return;
        }
    }
}

} // namespace rulewright
