#include "text/fights/fight_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"

namespace grownups::text {

namespace {

QString firstFew(const QStringList& names)
{
    constexpr qsizetype mostNamed = 3;
    const QString named = names.mid(0, mostNamed).join(SpeciesText::tr(", "));
    const auto more = static_cast<int>(names.size() - mostNamed);
    return more > 0 ? fill(FightText::tr("%1 and %2 more"), named, more) : named;
}

} // namespace

QString FightText::notModelled(const GameInfo& game, const GameCatalog& catalog)
{
    return fill(tr("Fights, polymorph, lost levels and eggs are not modelled for %1. The nearest "
                   "game that has them is %2."),
                game.title, catalog.info(game.rules.fights.knownIn).title);
}

QString FightText::who(const std::string& ownName, const Species& species)
{
    if (!ownName.empty()) {
        return toText(ownName);
    }
    return species.is(Trait::ProperName) ? toText(species.name)
                                         : fill(SpeciesText::tr("the %1"), species.name);
}

QString FightText::label(DuelEnd end)
{
    return entryFor(end, std::array{tr("wins"), tr("outlasts it"), tr("dies"), tr("breaks off"),
                                    tr("undecided")});
}

QString FightText::kit(const Kit& kit)
{
    const QString words = fill(
        tr("%1, AC %2"), kit.hasWeapon() ? toText(kit.weapon) : tr("no weapon"), kit.armorClass);
    return kit.magicCancellation == 0
               ? words
               : fill(tr("%1, magic cancellation %2"), words, kit.magicCancellation);
}

QString FightText::roughly(double chance)
{
    const int percent = qRound(100 * chance);
    if (percent == 0 && chance > 0) {
        return u'<' + Figures::wholePercent(1);
    }
    return percent == 100 && chance < 1 - 1e-12 ? u'>' + Figures::wholePercent(99)
                                                : Figures::wholePercent(percent);
}

QString FightText::roughEnds(const DuelOdds& odds)
{
    QStringList ends;
    for (const DuelEnd end : allOf<DuelEnd>()) {
        if (odds.of(end) >= leastChanceShown) {
            ends << fill(tr("%1 %2", "dies 9%"), label(end), roughly(odds.of(end)));
        }
    }
    return ends.join(SpeciesText::tr(", "));
}

QString FightText::chance(DuelEnd end, const MatchupOdds& duel)
{
    return duel.method() == DuelMethod::Exact ? Figures::percent(duel.odds.of(end))
                                              : roughly(duel.odds.of(end));
}

QString FightText::verdict(const MatchupOdds& duel)
{
    if (duel.neverStarts == 1) {
        return tr("It will not attack");
    }
    return duel.isDoubtful() ? tr("No reliable figure")
                             : fill(tr("Wins %1"), chance(DuelEnd::Win, duel));
}

QString FightText::detail(const MatchupOdds& duel)
{
    if (duel.neverStarts == 1) {
        return {};
    }
    QStringList ends;
    for (const DuelEnd end : allOf<DuelEnd>()) {
        if (duel.odds.of(end) > 0 && (end != DuelEnd::Win || duel.isDoubtful())) {
            ends << fill(tr("%1 %2", "dies 9%"), label(end), chance(end, duel));
        }
    }
    const QString list = ends.join(SpeciesText::tr(", "));
    QStringList sentences;
    if (!ends.isEmpty()) {
        sentences << (duel.isDoubtful()
                          ? fill(tr("Without that: %1."), list)
                          : fill(tr("%1.", "a list as a sentence"), capitalised(list)));
    }
    if (duel.neverStarts > 0) {
        sentences << fill(tr("In %1 it does not attack at all."), roughly(duel.neverStarts));
    }
    // The rare duel that runs to the limit would swamp the average.
    if (duel.odds.of(DuelEnd::Undecided) < 1e-3 && !duel.isDoubtful()) {
        sentences << fill(tr("It takes %1 turns on average."),
                          Figures::decimal(duel.odds.meanTurns));
    }
    return sentences.join(u' ');
}

QStringList FightText::warnings(const MatchupOdds& duel, const Game& game)
{
    QStringList lines;
    for (const Gap& gap : duel.gaps) {
        if (gap.canDecide() && duel.neverStarts < 1) {
            lines << sentence(gap, game);
        }
    }
    return lines;
}

QStringList FightText::cautions(const MatchupOdds& duel, const Game& game)
{
    if (duel.neverStarts == 1) {
        return {};
    }
    QStringList lines;
    if (duel.isSampled()) {
        lines << fill(tr("This duel has too many states to work out exactly, so the figures come "
                         "from rolling it %1 times."),
                      Figures::count(duel.samples));
    }
    if (duel.isOverGear) {
        lines << tr("This is an average over the usual gear, and can be out by 2 or 3 in 100.");
    }
    if (duel.odds.of(DuelEnd::Undecided) > 0) {
        lines << fill(tr("A duel is undecided if both still stand after %1 turns, as when armor "
                         "puts the foe beyond the pet's reach."),
                      Figures::count(longestDuel));
    }
    if (duel.odds.of(DuelEnd::Outlast) > 0) {
        lines << tr("To outlast a foe is to see it die of its own attack. The pet gains nothing "
                    "from that.");
    }
    for (const Gap& gap : duel.gaps) {
        if (!gap.canDecide()) {
            lines << sentence(gap, game);
        }
    }
    return lines;
}

QString FightText::oneDuelOnly()
{
    return tr("This is one duel, side by side, and not the pet's chance to survive the dungeon. "
              "Traps, missiles and hunger are not counted.");
}

QString FightText::label(Gap::Kind kind)
{
    switch (kind) {
    case Gap::Kind::Paralysis: return tr("paralysis");
    case Gap::Kind::Sleep: return tr("sleep");
    case Gap::Kind::Confusion: return tr("confusion");
    case Gap::Kind::Slowing: return tr("slowing");
    case Gap::Kind::Teleport: return tr("teleporting");
    case Gap::Kind::Transformation:
    case Gap::Kind::ShapeChange: return tr("shape-changing");
    case Gap::Kind::HealingPotions: return tr("healing");
    default: return tr("special rules");
    }
}

QString FightText::sentence(const Gap& gap, const Game& game)
{
    const auto about = [&](const QString& pattern) {
        return capitalised(fill(pattern, who({}, game[gap.species])));
    };
    switch (gap.kind) {
    case Gap::Kind::Paralysis:
        return about(tr("%1 can paralyse, and a helpless monster cannot fight back. That can "
                        "decide the fight, and is not modelled."));
    case Gap::Kind::Sleep:
        return about(
            tr("%1 can put its enemy to sleep. That can decide the fight, and is not modelled."));
    case Gap::Kind::Confusion:
        return about(
            tr("%1 can confuse, which makes its enemy far easier to hit. That is not modelled."));
    case Gap::Kind::Slowing: return about(tr("%1 can slow its enemy down. That is not modelled."));
    case Gap::Kind::Teleport:
        return about(
            tr("%1 can teleport its enemy away, which ends the fight. That is not modelled."));
    case Gap::Kind::Transformation:
        return about(tr("%1 can turn its enemy into something else. That is not modelled."));
    case Gap::Kind::OwnRules:
        return about(tr("%1 fights by rules of its own, which are not modelled."));
    case Gap::Kind::ShapeChange:
        return about(tr(
            "%1 can change shape in mid-fight. That can decide the fight, and is not modelled."));
    case Gap::Kind::Golem:
        return about(
            tr("%1 can be healed, slowed or changed by these attacks. That is not modelled."));
    case Gap::Kind::BlindedGaze:
        return about(tr("%1 loses its gaze if it is blinded. That is not modelled."));
    case Gap::Kind::HealingPotions:
        return about(
            tr("%1 carries healing 3 times in 4. That can decide the fight, and is not modelled."));
    case Gap::Kind::Spells:
        return about(tr("%1 may heal or hasten itself with spells, which is left out."));
    case Gap::Kind::NightTheft:
        return about(tr("At night %1 may cancel its enemy, which is left out."));
    case Gap::Kind::GuardiansHealing:
        return about(tr("%1 belongs to a quest, and may carry gear or healing that is left out."));
    case Gap::Kind::Artifact:
        return about(tr("%1 wields an artifact, which is counted as a plain weapon."));
    }
    return {};
}

QString FightText::refusal(const Refusal& refusal)
{
    const std::array reasons{
        tr("pets spare a quest's leader and guardians"),
        tr("touching it turns the pet to stone"),
        tr("touching it would destroy the pet"),
        refusal.isThreatToo ? fill(
            tr("the foe's level is too high, and attacking it could cost %1 HP"), refusal.threat)
                            : tr("the foe's level is too high"),
        fill(tr("attacking it could cost %1 HP"), refusal.threat),
        tr("a badly hurt pet leaves the peaceful alone")};
    const QString& reason = reasons.at(static_cast<std::size_t>(refusal.reason));
    if (refusal.endsWhenHealed) {
        return fill(tr("%1, until the pet has healed"), reason);
    }
    if (!refusal.untilLevel) {
        return reason;
    }
    return fill(refusal.killsReachIt ? tr("%1, until the pet is level %2")
                                     : tr("%1, until level %2, which kills cannot bring"),
                reason, *refusal.untilLevel);
}

QString FightText::shortRefusal(const Refusal& refusal)
{
    const std::array reasons{tr("always spared"),
                             tr("turns it to stone"),
                             tr("deadly to touch"),
                             tr("too strong"),
                             fill(tr("could cost %1 HP"), refusal.threat),
                             tr("peaceful")};
    const QString& reason = reasons.at(static_cast<std::size_t>(refusal.reason));
    if (refusal.endsWhenHealed) {
        return fill(tr("%1, until healed"), reason);
    }
    if (!refusal.untilLevel) {
        return reason;
    }
    return fill(refusal.killsReachIt ? tr("%1, until level %2")
                                     : tr("%1, until level %2 (past its cap)"),
                reason, *refusal.untilLevel);
}

QString FightText::floorAnswer(const QString& pet, const FloorFoes& foes, const Game& game)
{
    QStringList names;
    bool attacksAny = false;
    bool isAnySure = false;
    for (const FloorFoe& foe : foes) {
        attacksAny = attacksAny || !foe.refusal;
        isAnySure = isAnySure || (!foe.refusal && !foe.duel.isDoubtful());
        if (!foe.duel.isDoubtful() && foe.deathChance() >= dangerousChance) {
            names << toText(game[foe.species].name);
        }
    }
    if (!attacksAny) {
        return capitalised(fill(tr("%1 attacks nothing that turns up here"), pet));
    }
    if (!isAnySure) {
        return fill(tr("There are no reliable figures for %1"), pet);
    }
    if (names.isEmpty()) {
        return fill(tr("No duel here kills %1 as often as 1 time in 20"), pet);
    }
    return fill(tr("Keep %1 away from: %2"), pet, firstFew(names));
}

QString FightText::floorDoubts(const FloorFoes& foes, const Game& game)
{
    QStringList names;
    for (const FloorFoe& foe : inOrder(foes, FoeOrder::Frequency, game)) {
        if (!foe.refusal && foe.duel.isDoubtful()) {
            names << toText(game[foe.species].name);
        }
    }
    if (names.isEmpty()) {
        return {};
    }
    return fill(tr("Not judged, since a deciding effect is not modelled: %1."), firstFew(names));
}

} // namespace grownups::text
