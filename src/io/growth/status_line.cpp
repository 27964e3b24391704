#include "io/growth/status_line.h"

#include "io/arguments.h"
#include "io/game_screen.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QString lastStatusOf(const QString& text)
{
    static const QRegularExpression start(u"Status ?o[f'’]"_s, anyCase);
    static const QRegularExpression end(uR"(\) ?:[^.]*\.)"_s);
    const QString line = text.simplified();
    const qsizetype last = line.lastIndexOf(start);
    return last < 0 ? QString() : line.left(end.match(line, last).capturedEnd()).mid(last);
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
    static const QRegularExpression tame(u"tame|nearlywild|domesticated|loyal|apport"_s);
    const QString rest = figures.captured(u"rest").toLower();
    status.tame = rest.contains(tame) || status.who.startsWith(u"your");
    status.mayBeTame = status.tame || (!figures.hasCaptured(u"end") && !rest.contains(u"peaceful"));
    status.isShapechanger = rest.contains(u"shapechanger");
    if (figures.hasCaptured(u"armor")) {
        status.armorClass = figures.captured(u"armor").toInt();
    }
    if (figures.captured(u"kind").compare(u"Def", Qt::CaseInsensitive) == 0) {
        // A badly hurt pet shows an armor that is 20 better.
        const bool isBadlyHurt = status.tame && 3 * status.vitals.hp <= status.vitals.maxHp;
        if (status.armorClass) {
            status.armorClass = 10 - *status.armorClass + (isBadlyHurt ? 20 : 0);
        }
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

} // namespace

QString StatusLine::lastIn(const QString& text)
{
    // A whole screen is a few thousand characters; of a longer paste only the end is of interest.
    const QString end = text.right(20'000);
    const QString unframed = lastStatusOf(GameScreen::read(end).lines.join(u' '));
    // What looked like a frame may have been part of a name.
    const QString plain = lastStatusOf(end);
    return !ifReadable(unframed) && ifReadable(plain) ? plain : unframed;
}

StatusLine StatusLine::read(const QString& text)
{
    return ofMessage(lastIn(text));
}

bool StatusLine::isHerosOwn(const QString& message)
{
    // Only the hero is told how well it keeps to its alignment.
    static const QRegularExpression piety(
        uR"(^[^:]*\((piously|devoutly|fervently|stridently|haltingly|nominally|insufficiently)"
        uR"(|strayed|sinned|transgressed))"_s);
    return message.contains(piety);
}

QString StatusLine::wordsForHerosOwn()
{
    return tr("That is you, not a monster. Point the stethoscope at your pet.");
}

StatusLine StatusLine::ofMessage(const QString& message)
{
    // The figures are matched without any spaces, since a wrap can fall inside a word or a number.
    // One game's history loses a word at each wrap, so all that follows the HP may be missing.
    static const QRegularExpression heading(
        uR"(^Status ?o[f'’] ?(.{1,200}?) ?\(([a-z, ]{1,60})\) ?:(.{1,300}))"_s, anyCase);
    static const QRegularExpression figures(
        uR"(^Level(\d+)HP(\d+)\((\d+)\)(?<power>(?:Pw)?\d+\(\d+\)|Pw)?)"
        uR"((?<kind>AC|Def)?(?<armor>-?\d{1,4})?(?<reduction>DR-?\d+)?(?<rest>[^.]*)(?<end>\.)?)"_s,
        anyCase);
    if (isHerosOwn(message)) {
        throw InputError(wordsForHerosOwn());
    }
    const QRegularExpressionMatch head = heading.match(message);
    const QRegularExpressionMatch parts = figures.match(head.captured(3).remove(u' '));
    if (!parts.hasMatch()) {
        throw InputError(text::fill(tr("This is not a whole status line: \"%1\". One reads like "
                                       "\"Status of the pony (neutral): Level 3 HP 17(17) AC 6, "
                                       "tame.\""),
                                    message.left(80)));
    }

    StatusLine status;
    status.who = head.captured(1);
    readAside(status, head.captured(2));
    Vitals& vitals = status.vitals;
    vitals.level = Arguments::number(u"Level"_s, parts.captured(1), levelRange);
    vitals.maxHp = Arguments::number(u"HP"_s, parts.captured(3), hpRange);
    vitals.hp = Arguments::number(u"HP"_s, parts.captured(2), {1, vitals.maxHp});
    readArmorAndRest(status, parts);
    return status;
}

std::optional<StatusLine> StatusLine::ifReadable(const QString& message)
{
    try {
        return ofMessage(message);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::vector<GameId> StatusLine::gamesIn(const GameCatalog& catalog) const
{
    using enum StatusExtra;
    std::vector<GameId> games = catalog.games();
    std::erase_if(games, [&](GameId game) {
        const EnumSet<StatusExtra>& prints = catalog.info(game).statusExtras;
        // A line that ends with its HP shows only what comes before the figures.
        const bool mayBeCutOff =
            !armorClass
            && (extra == Sex ? prints.has(Light)
                             : extra == None && (prints.has(Power) || prints.has(DamageReduction)));
        return !prints.has(extra) && !mayBeCutOff;
    });
    return games;
}

QString StatusLine::noteOnGame(const GameInfo& game, const GameCatalog& catalog) const
{
    const std::vector<GameId> games = gamesIn(catalog);
    return std::ranges::count(games, game.id.builtIn()) > 0
               ? QString()
               : text::fill(tr("This answer is for %1, but the status line looks like that of "
                               "another game: %2."),
                            game.title, Arguments::keysOf(games));
}

Monster StatusLine::monsterOf(NamedSpecies species, const Game& game) const
{
    return {.species = species.id,
            .sex = sex.value_or(species.sex.value_or(game[species.id].usualSex())),
            .level = vitals.level,
            .hp = vitals.hp,
            .maxHp = vitals.maxHp,
            .tame = tame};
}

} // namespace grownups::io
