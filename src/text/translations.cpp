#include "text/translations.h"

#include "text/fill.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace grownups::text {

namespace {

/// Atomic, since tables are put into words on other threads.
std::atomic<Language> installed = Language::English;

std::optional<Language> languageOf(const QString& localeName)
{
    return fromWord<Language>(localeName.left(2).toStdString());
}

} // namespace

void installTranslations(Language language)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installed = language;
    QLocale::setDefault(QLocale(keyOf(language)));
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(name + keyOf(language), folder)) {
            QCoreApplication::installTranslator(translator);
        }
    };
    // Qt's own words are those of its standard buttons and dialogs.
    if (language != Language::English) {
        install(QStringLiteral("qtbase_"), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
    install(QStringLiteral("grownups_"), QStringLiteral(":/i18n"));
}

Language currentLanguage()
{
    return installed;
}

Language systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = languageOf(name)) {
            return *language;
        }
    }
    return Language::English;
}

} // namespace grownups::text
