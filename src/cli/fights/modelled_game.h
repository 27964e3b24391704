#pragma once

#include "cli/command.h"
#include "io/games/game_data.h"
#include "io/input_error.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"

namespace grownups::cli {

/// Throws InputError, which offers the nearest game, unless this one has fights and polymorph.
inline void requireFights(const Game& game)
{
    if (!game.hasFights()) {
        throw io::InputError(text::fill(Cli::tr("%1 Try --game %2."),
                                        text::FightText::notModelled(game, io::builtInGames()),
                                        text::keyOf(game.rules.fights.knownIn)));
    }
}

} // namespace grownups::cli
