#pragma once

#include "cli/command.h"

namespace grownups::cli {

/// The options that choose a game and change its rules, which every command takes.
class GameOptions
{
public:
    GameOptions();

    QList<QCommandLineOption> all() const;

    /// Nothing if neither --game nor --variant is given.
    std::optional<GameId> game(const QCommandLineParser& parser) const;

    struct Rules {
        RuleEdits values;  ///< Even those that are the game's own.
        QStringList notes; ///< On the options that mean nothing in this game.
    };
    Rules rules(const QCommandLineParser& parser, const GameInfo& game) const;

private:
    QCommandLineOption m_game;
    QCommandLineOption m_variant;
    QCommandLineOption m_rule;
};

} // namespace grownups::cli
