#include "io/arguments.h"

#include "io/games/game_data.h"
#include "io/games/variant_file.h"

#include <QRegularExpression>

namespace grownups::io {

using text::fill;

namespace {

QString hintFor(const std::string& name, const Game& game, const NameIndex& index,
                std::span<const Rename> renames)
{
    QStringList games;
    for (const GameId gameId : builtInGames().games()) {
        if (gameId != game.id && NameIndex(builtInGames()[gameId], renames).find(name)) {
            games << text::keyOf(gameId);
        }
    }
    if (!games.isEmpty()) {
        return fill(Arguments::tr("It is in --game %1."), games.join(QStringLiteral(", ")));
    }

    constexpr qsizetype mostSuggestions = 5;
    QStringList suggestions;
    for (const NamedSpecies& match : index.search(name)) {
        suggestions << u'"' + text::toText(game[match.id].name) + u'"';
    }
    if (suggestions.isEmpty() || foldName(name).empty()) {
        return Arguments::tr("\"grownups-cli table caps\" lists them all.");
    }
    return fill(Arguments::tr("Did you mean %1?"),
                suggestions.mid(0, mostSuggestions).join(QStringLiteral(", ")));
}

} // namespace

int Arguments::number(const QString& option, const QString& value, Range range)
{
    bool fits = false;
    const int number = value.toInt(&fits);
    if (fits && range.contains(number)) {
        return number;
    }
    const bool whole =
        QRegularExpression(QStringLiteral(R"(^\s*[-+]?[0-9]+\s*$)")).match(value).hasMatch();
    throw InputError(fill(whole ? tr("%1: %2 is out of range; it must be from %3 to %4.")
                                : tr("%1: \"%2\" is not a whole number; it must be from %3 to %4."),
                          option, value, range.min, range.max));
}

GameId Arguments::game(const QString& option, const QString& value)
{
    const std::vector<GameId> games = builtInGames().games();
    for (const GameId id : games) {
        if (QStringList{text::keyOf(id), text::toText(builtInGames().info(id).title)}.contains(
                value.trimmed(), Qt::CaseInsensitive)) {
            return id;
        }
    }
    throw notAChoice(option, value, {keysOf(games)});
}

std::optional<GameId> Arguments::gameOrVariant(const std::optional<QString>& gameName,
                                               const std::optional<QString>& variantPath)
{
    const std::optional<GameId> named =
        gameName ? std::optional(game(QStringLiteral("--game"), *gameName)) : std::nullopt;
    if (!variantPath) {
        return named;
    }
    const GameId variant = VariantFile::open(*variantPath, builtInGames());
    if (named && *named != variant.builtIn()) {
        throw InputError(fill(tr("--variant: %1 starts from %2, so --game %3 does not fit."),
                              builtInGames().info(variant).title,
                              builtInGames().info(variant.builtIn()).title, *gameName));
    }
    return variant;
}

QString Arguments::keysOf(const std::vector<GameId>& games)
{
    QStringList keys;
    for (const GameId id : games) {
        keys << text::keyOf(id);
    }
    return keys.join(u", ");
}

NamedSpecies Arguments::species(const QString& option, const QString& value, const Game& game)
{
    const std::string name = value.simplified().toStdString();
    if (const std::optional<SpeciesId> exact = game.bestiary.named(name)) {
        return {*exact, {}};
    }
    const std::vector<Rename>& renames = builtInGames().renames;
    const NameIndex index(game, renames);
    if (const auto found = index.find(name)) {
        return *found;
    }
    const QString message = fill(tr("%1 has no monster called \"%2\". %3"), game.title, name,
                                 hintFor(name, game, index, renames));
    throw InputError(option.isEmpty() ? message : fill(tr("%1: %2"), option, message));
}

InputError Arguments::notAChoice(const QString& option, const QString& value,
                                 const QStringList& choices)
{
    return InputError(fill(tr("%1: \"%2\" is not one of %3."), option, value,
                           choices.join(QStringLiteral(", "))));
}

} // namespace grownups::io
