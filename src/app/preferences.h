#pragma once

#include "core/games/game_id.h"
#include "text/translations.h"
#include "views/theme/theme.h"

#include <QWidget>

namespace grownups {

/// What is remembered from one run to the next.
class Preferences
{
public:
    static GameId game();
    static void setGame(GameId game);
    static ThemeChoice theme();
    static void setTheme(ThemeChoice theme);
    static Language language();
    static void setLanguage(Language language);

    static void restoreLayout(QWidget& window);
    static void saveLayout(const QWidget& window);
};

} // namespace grownups
