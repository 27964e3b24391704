#include "io/growth/status_line.h"

#include "core/body/experience.h"
#include "io/arguments.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// A whole screen is a few thousand characters; of a longer paste only the end is of interest.
QString tidied(const QString& text)
{
    static const QRegularExpression more(uR"(-\s?-\s*More\s*-\s?-)"_s, anyCase);
    static const QRegularExpression quoting(uR"((?<=\n)[> ]+)"_s);
    return text.right(20'000)
        .remove(quoting)
        .replace(more, u" "_s)
        .replace(u'−', u'-')
        .simplified();
}

qsizetype lastStartIn(const QString& line)
{
    static const QRegularExpression start(u"Status ?of"_s, anyCase);
    return line.lastIndexOf(start);
}

void readAside(StatusLine& status, const QString& aside)
{
    for (const QString& part : aside.toLower().remove(u' ').split(u',')) {
        const std::string word = part.toStdString();
        status.sex = status.sex ? status.sex : fromWord<Sex>(word);
        status.size = status.size ? status.size : fromWord<Size>(word);
        if (word == "lawful" || word == "chaotic") {
            status.alignment = word == "lawful" ? 1 : -1;
        }
    }
    if (status.size) {
        status.extra = StatusExtra::Size;
    } else if (aside.contains(u',')) {
        status.extra = StatusExtra::Sex;
    }
}

/// The figures have lost their spaces by now.
void readArmorAndRest(StatusLine& status, const QRegularExpressionMatch& figures)
{
    static const QRegularExpression tame(u"tame|nearlywild|domesticated|loyal"_s);
    const QString rest = figures.captured(u"rest").toLower();
    status.armorClass = figures.captured(u"armor").toInt();
    status.tame = rest.contains(tame);
    if (figures.captured(u"kind").compare(u"Def", Qt::CaseInsensitive) == 0) {
        // A badly hurt pet shows an armor that is 20 better.
        status.armorClass =
            10 - status.armorClass + (status.tame && 3 * status.hp <= status.maxHp ? 20 : 0);
        status.extra = StatusExtra::Defense;
    } else if (figures.hasCaptured(u"power")) {
        status.extra = StatusExtra::Power;
    } else if (figures.hasCaptured(u"reduction")) {
        status.extra = StatusExtra::DamageReduction;
        status.sex = fromWord<Sex>(rest.section(u',', 1, 1).toStdString());
    } else if (rest.startsWith(u",inlight") || rest.startsWith(u",indarkness")) {
        status.extra = StatusExtra::Light;
    }
}

/// The whole name is tried first, and then what is left as each prefix goes. One game prints no
/// space after one of them, so spaces do not count.
std::optional<NamedSpecies> findAfterPrefixes(const QString& name, const NameIndex& names,
                                              const Game& game)
{
    static const QRegularExpression heads(uR"(\d+-headed ?)"_s);
    std::string rest = foldName(QString(name).remove(heads).toStdString());
    std::optional<NamedSpecies> found = names.find(rest);
    while (!found) {
        std::size_t longest = 0;
        for (const std::string& prefix : *game.statusPrefixes) {
            if (const std::string folded = foldName(prefix); rest.starts_with(folded)) {
                longest = std::max(longest, folded.size());
            }
        }
        if (longest == 0) {
            break;
        }
        found = names.find(rest.erase(0, longest));
    }
    return found;
}

/// "the saddled pony called Bob" is a pony.
QString kindOf(const QString& who)
{
    static const QRegularExpression adjectives(
        u"^((invisible|saddled|barded|tame|peaceful|poor|renegade|guardian(?= Angel)) ?)+"_s,
        anyCase);
    static const QRegularExpression ownName(u" (called|named|-) .*$|(?<=Angel) of .*$"_s);
    return QString(who).remove(adjectives).remove(ownName);
}

} // namespace

bool StatusLine::isIn(const QString& text)
{
    return lastStartIn(tidied(text)) >= 0;
}

StatusLine StatusLine::read(const QString& text)
{
    // The figures are matched without any spaces, since a wrap can fall inside a word or a number.
    static const QRegularExpression heading(
        uR"(Status ?of ?((?:(?!Status ?of).){1,200}?) ?\(([a-z, ]{1,60})\) ?:(?=(.{1,300})))"_s,
        anyCase);
    static const QRegularExpression figures(
        uR"(^Level(\d+)HP(\d+)\((\d+)\)(?<power>Pw\d+\(\d+\))?)"
        uR"((?<kind>AC|Def)(?<armor>-?\d{1,4})(?<reduction>DR-?\d+)?(?<rest>[^.]*))"_s,
        anyCase);
    static const QRegularExpression article(u"^(your|the|an(?= )|a(?= )) ?"_s);
    const QString line = tidied(text);
    QRegularExpressionMatch head;
    QRegularExpressionMatch parts;
    for (const QRegularExpressionMatch& found : heading.globalMatch(line)) {
        if (const QRegularExpressionMatch rest = figures.match(found.captured(3).remove(u' '));
            rest.hasMatch()) {
            head = found;
            parts = rest;
        }
    }
    if (!parts.hasMatch()) {
        throw InputError(tr("This is not a whole status line, such as \"Status of the pony "
                            "(neutral): Level 3 HP 17(17) AC 6, tame.\""));
    }

    StatusLine status;
    status.hasArticle = head.captured(1).contains(article);
    status.who = head.captured(1).remove(article);
    readAside(status, head.captured(2));
    status.level = Arguments::number(u"Level"_s, parts.captured(1), levelRange);
    status.maxHp = Arguments::number(u"HP"_s, parts.captured(3), hpRange);
    status.hp = Arguments::number(u"HP"_s, parts.captured(2), {1, status.maxHp});
    readArmorAndRest(status, parts);
    return status;
}

std::optional<NamedSpecies> StatusLine::speciesIn(const Game& game,
                                                  std::span<const Rename> renames) const
{
    static const QRegularExpression priest(u"(high ?)?priest(ess)? ?of ?."_s, anyCase);
    const QString kind = kindOf(who);
    if (const QRegularExpressionMatch cleric = priest.match(kind);
        cleric.hasMatch()
        && (cleric.capturedStart() == 0 || (hasArticle && !game.statusPrefixes->empty()))) {
        const auto species =
            counterpartIn(game, cleric.captured(1).isEmpty() ? "aligned priest" : "high priest",
                          classicGame, Sex::Male, renames);
        return species ? std::optional(NamedSpecies{
                   species->id, cleric.captured(2).isEmpty() ? Sex::Male : Sex::Female})
                       : std::nullopt;
    }
    const NameIndex names(game, renames);
    std::optional<NamedSpecies> found = names.find(who.toStdString());
    if (!found) {
        found = hasArticle ? findAfterPrefixes(kind, names, game) : names.find(kind.toStdString());
    }
    // A pet may be called Wolf.
    const bool namesItself =
        found && (game[found->id].is(Trait::ProperName) || game[found->id].is(Trait::Unique))
        && !tame;
    return hasArticle || namesItself ? found : std::nullopt;
}

QString StatusLine::nameIn(const Game& game, std::span<const Rename> renames) const
{
    static const QRegularExpression called(u" (?:called|named) (.*)$"_s);
    return hasArticle || speciesIn(game, renames) ? called.match(who).captured(1) : kindOf(who);
}

std::vector<GameId> StatusLine::gamesIn(const GameCatalog& catalog) const
{
    std::vector<GameId> games = catalog.games();
    std::erase_if(games, [&](GameId game) { return !catalog.info(game).statusExtras.has(extra); });
    return games;
}

std::vector<SpeciesId> StatusLine::likelySpecies(const Game& game) const
{
    constexpr std::size_t mostOffered = 8;
    // Each way in which a species fits badly costs points. What a monster cannot change, its size
    // and alignment, costs more than its armor and level, which gear and potions can explain.
    constexpr int perArmorPoint = 2;
    constexpr int perLevelAmiss = 3;
    constexpr int forOtherAlignment = 6;
    constexpr int forOtherSize = 8;
    constexpr int forSeldomNamed = 10;
    const auto misfit = [&](const Species& species) {
        // As in "Bob's ghost". The longest such name wins.
        if (who.endsWith(text::toText(species.name))) {
            return -static_cast<int>(species.name.size());
        }
        const GrowthRules& rules = game.rules.growth;
        const int limit = std::max(rules.lowestLevelLimit, rules.plainCapOf(species.baseLevel));
        const int levelsTooHigh = species.growsInto
                                      ? std::max(0, level + 1 - game[*species.growsInto].baseLevel)
                                      : std::max(0, level - limit) / 3;
        const int levelsTooLow = std::max(0, species.baseLevel - 1 - level);
        const bool otherAlignment = std::clamp(species.alignment, -1, 1) != alignment;
        const bool oftenNamed = tame ? species.is(Trait::Domestic) : species.name == "shopkeeper";
        return perArmorPoint
                   * std::min(4,
                              std::abs(armorClassOf(species, level, game.rules.body) - armorClass))
               + perLevelAmiss * (levelsTooLow + levelsTooHigh)
               + (size && species.size != size ? forOtherSize : 0)
               + (otherAlignment ? forOtherAlignment : 0) + (oftenNamed ? 0 : forSeldomNamed)
               + (species.baseLevel > level ? 1 : 0);
    };
    std::vector<SpeciesId> all;
    std::ranges::transform(game.bestiary.all(), std::back_inserter(all), &Species::id);
    std::ranges::stable_sort(all, {}, [&](SpeciesId id) { return misfit(game[id]); });
    all.resize(std::min(all.size(), mostOffered));
    return all;
}

Monster StatusLine::monsterOf(NamedSpecies species, const Game& game) const
{
    return {.species = species.id,
            .sex = sex.value_or(species.sex.value_or(game[species.id].usualSex())),
            .level = level,
            .hp = hp,
            .maxHp = maxHp,
            .tame = tame};
}

} // namespace grownups::io
