#include "app/preferences.h"

#include "app/workspace.h"
#include "io/games/game_data.h"
#include "io/word_setting.h"

#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView gameKey("game");
constexpr io::WordSetting<ThemeChoice> themeSetting{u"theme"};
constexpr io::WordSetting<Language> languageSetting{u"language"};

/// Release 0.1.0 had a panel on each side of the page. The right one is today's side panel.
void keepOldPanelWidth(const QSettings& settings, QSplitter& stageAndPanel)
{
    QSplitter old;
    for (int column = 0; column < 3; ++column) {
        old.addWidget(new QWidget);
    }
    old.setStretchFactor(1, 1);
    old.resize(stageAndPanel.size());
    if (old.restoreState(settings.value(u"layout/columns"_s).toByteArray())) {
        const int width = old.sizes().back();
        stageAndPanel.setSizes(
            {stageAndPanel.width() - stageAndPanel.handleWidth() - width, width});
    }
}

void restoreSplitters(const QWidget* within)
{
    const QSettings settings;
    for (QSplitter* splitter : within->findChildren<QSplitter*>()) {
        if (!splitter->objectName().isEmpty()) {
            splitter->restoreState(
                settings.value(u"layout/"_s + splitter->objectName()).toByteArray());
        }
    }
}

} // namespace

GameId Preferences::game()
{
    const std::vector<GameId> games = io::builtInGames().games();
    const auto found =
        std::ranges::find(games, QSettings().value(gameKey).toString().toStdString(), &GameId::key);
    return found == games.end() ? defaultGame : *found;
}

void Preferences::setGame(GameId game)
{
    QSettings().setValue(gameKey, text::keyOf(game));
}

ThemeChoice Preferences::theme()
{
    return themeSetting.valueOr(ThemeChoice::System);
}

void Preferences::setTheme(ThemeChoice theme)
{
    themeSetting.set(theme);
}

Language Preferences::language()
{
    return languageSetting.valueOr(text::systemLanguage());
}

void Preferences::setLanguage(Language language)
{
    languageSetting.set(language);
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
    keepOldPanelWidth(settings, *window.findChild<QSplitter*>(u"stageAndPanel"_s));
    restoreSplitters(&window);
    QObject::connect(window.findChild<Workspace*>(), &Workspace::pageMade, restoreSplitters);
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
