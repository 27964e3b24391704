#include "app/preferences.h"

#include "text/fill.h"

#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace grownups {

using namespace Qt::StringLiterals;

GameId Preferences::game()
{
    return fromWord<GameId>(QSettings().value(u"game"_s).toString().toStdString())
        .value_or(GameId::NetHack500);
}

void Preferences::setGame(GameId game)
{
    QSettings().setValue(u"game"_s, text::keyOf(game));
}

ThemeChoice Preferences::theme()
{
    return fromWord<ThemeChoice>(QSettings().value(u"theme"_s).toString().toStdString())
        .value_or(ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme)
{
    QSettings().setValue(u"theme"_s, text::keyOf(theme));
}

Language Preferences::language()
{
    return fromWord<Language>(QSettings().value(u"language"_s).toString().toStdString())
        .value_or(text::systemLanguage());
}

void Preferences::setLanguage(Language language)
{
    QSettings().setValue(u"language"_s, text::keyOf(language));
}

bool Preferences::takeFirstLaunch()
{
    QSettings settings;
    const bool first = !settings.contains(u"launched"_s);
    settings.setValue(u"launched"_s, true);
    return first;
}

void Preferences::restoreLayout(QWidget& window)
{
    const QSettings settings;
    if (!window.restoreGeometry(settings.value(u"layout/window"_s).toByteArray())) {
        const QSize usual(1440, 900);
        const QSize room = window.screen()->availableSize();
        window.resize(usual.boundedTo(room));
        // Its frame needs room too.
        if (room.height() <= usual.height()) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    window.show();
    for (QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            splitter->restoreState(
                settings.value(u"layout/"_s + splitter->objectName()).toByteArray());
        }
    }
}

void Preferences::saveLayout(const QWidget& window)
{
    QSettings settings;
    settings.setValue(u"layout/window"_s, window.saveGeometry());
    for (const QSplitter* splitter : window.findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            settings.setValue(u"layout/"_s + splitter->objectName(), splitter->saveState());
        }
    }
}

} // namespace grownups
