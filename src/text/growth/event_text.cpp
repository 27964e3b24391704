#include "text/growth/event_text.h"

#include "core/overloaded.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/growth/reason_text.h"
#include "text/pets/pet_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups::text {
namespace {

QStringList startDetails(const Results& results)
{
    const Monster& start = results.timeline.front().monster;
    QStringList lines;
    if (results.bornAt) {
        lines << fill(EventText::tr("Born at depth %1 to a level %2 hero."), results.bornAt->depth,
                      results.bornAt->heroLevel);
    }
    if (killsGiveALevel(start, results.game())
        && !growsOnEveryKill(start, results.game().rules.growth)) {
        const Threshold threshold = thresholdOf(start, results.game());
        lines << fill(EventText::tr("For level %1 its HP must pass %2."), start.level + 1,
                      start.level == 0 ? toText(threshold.value)
                                       : ReasonText::derivation(threshold));
    }
    if (!results.monsterId) {
        lines << EventText::tr("Roll or edit to make this example yours.");
    }
    return lines;
}

QStringList editDetails(const MonsterEdit& edit, const Monster& before, const Monster& after,
                        const Game& game)
{
    QStringList lines;
    if (before.species != after.species) {
        lines << fill(EventText::tr("Made into %1."),
                      SpeciesText::withArticle(game[after.species], after.sex));
    }
    if (edit.sex) {
        lines << fill(EventText::tr("Sex set to %1."), label(after.sex));
    }
    if (edit.level) {
        lines << fill(EventText::tr("Level %1 → %2."), before.level, after.level);
    }
    if (edit.maxHp) {
        lines << fill(EventText::tr("Max HP %1 → %2."), before.maxHp, after.maxHp);
    }
    if (edit.hp) {
        lines << fill(EventText::tr("HP %1 → %2."), before.hp, after.hp);
    }
    if (edit.tame) {
        lines << (after.tame ? EventText::tr("Tamed.") : EventText::tr("No longer tame."));
    }
    if (edit.onHomePlane) {
        lines << (after.onHomePlane ? EventText::tr("On its home plane.")
                                    : EventText::tr("Off its home plane."));
    }
    return lines;
}

QStringList polymorphDetails(const Polymorph& polymorph)
{
    return {polymorph.form
                ? fill(EventText::tr("You chose the form, at depth %1 with a level %2 hero."),
                       polymorph.place.depth, polymorph.place.heroLevel)
                : fill(EventText::tr("By %1, at depth %2 with a level %3 hero."),
                       PolymorphText::label(polymorph.source), polymorph.place.depth,
                       polymorph.place.heroLevel)};
}

} // namespace

QString EventText::action(const ResolvedEvent& event, const Game& game)
{
    return std::visit(
        Overloaded{
            [&](const event::Kill& kill) {
                return event.victim
                           ? fill(tr("Kills %1"), SpeciesText::withArticle(game[*event.victim]))
                           : fill(tr("Kills a level %1 monster"), kill.victim.level);
            },
            [](const event::Potion&) { return tr("Drinks a potion"); },
            [](const event::Wraith& wraith) {
                return wraith.petLimit.value_or(true) ? tr("Eats a wraith corpse")
                                                      : tr("Eats a wraith with no pet's limit");
            },
            [](const event::Jelly&) { return tr("Eats royal jelly"); },
        },
        event.event);
}

QString EventText::headline(const Results& results, std::size_t row)
{
    const Game& game = results.game();
    const HistoryRow& historyRow = results.timeline[row];
    if (historyRow.pet) {
        return PetText::headline(results, row);
    }
    const QString form =
        SpeciesText::withArticle(game[historyRow.monster.species], historyRow.monster.sex);
    if (row == 0) {
        const Monster typical = typicalMonster(game[historyRow.monster.species], game.rules);
        if (!results.monsterId && historyRow.monster.maxHp == typical.maxHp
            && historyRow.monster.level == typical.level) {
            return fill(tr("Typical %1"), SpeciesText::name(historyRow.monster, game));
        }
        return fill(results.bornAt ? tr("Born %1") : tr("Starts as %1"), form);
    }
    const bool dies = historyRow.monster.dead && !historyRow.afterDeath;
    if (std::holds_alternative<Polymorph>(historyRow.entry->action)) {
        if (historyRow.rebornAt == row) {
            return fill(tr("Turns into %1"), form);
        }
        return dies ? tr("Dies of a polymorph") : tr("Polymorph, with no change");
    }
    if (std::holds_alternative<LevelLoss>(historyRow.entry->action)) {
        if (historyRow.monster.level < results.timeline[row - 1].monster.level) {
            return tr("Loses a level");
        }
        return dies ? tr("Is drained to death") : tr("Drain, with no change");
    }
    if (!historyRow.event) {
        return tr("Edited by hand");
    }
    if (!changesForm(historyRow.reasons)) {
        return action(*historyRow.event, game);
    }
    return fill(historyRow.monster.dead ? tr("Dies as %1") : tr("Grows into %1"), form);
}

QString EventText::result(const HistoryRow& historyRow)
{
    if (historyRow.pet) {
        return PetText::hpRange(historyRow.pet->states);
    }
    return historyRow.monster.dead
               ? QString()
               : fill(tr("level %1 · %2 HP"), historyRow.monster.level, historyRow.monster.maxHp);
}

QStringList EventText::details(const Results& results, std::size_t row)
{
    const HistoryRow& historyRow = results.timeline[row];
    if (historyRow.pet) {
        return PetText::details(results, row);
    }
    if (!historyRow.entry) {
        return startDetails(results);
    }
    if (historyRow.afterDeath) {
        return {tr("It is dead by now. This row is kept, in case an edit saves it.")};
    }
    if (const auto* edit = std::get_if<MonsterEdit>(&historyRow.entry->action)) {
        return editDetails(*edit, results.timeline[row - 1].monster, historyRow.monster,
                           results.game());
    }
    if (!historyRow.event) {
        const auto* polymorph = std::get_if<Polymorph>(&historyRow.entry->action);
        return (polymorph != nullptr ? polymorphDetails(*polymorph) : QStringList())
               + ReasonText::sentences(historyRow.reasons, results.game());
    }

    QStringList lines;
    if (changesForm(historyRow.reasons)) {
        lines << action(*historyRow.event, results.game()) + u'.';
    }
    if (!historyRow.event->absentVictim.empty()) {
        lines << fill(tr("This game has no %1, so the victim keeps its level."),
                      historyRow.event->absentVictim);
    }
    if (std::get<EventChoice>(historyRow.entry->action).roll) {
        lines << tr("You chose this roll.");
    }
    lines << ReasonText::sentences(historyRow.reasons, results.game());
    if (historyRow.caveat) {
        lines << ReasonText::note(*historyRow.caveat);
    }
    return lines;
}

QString EventText::faces(const RollOption& option)
{
    return option.total.min == option.total.max
               ? toText(option.total.min)
               : fill(tr("%1–%2"), option.total.min, option.total.max);
}

QString EventText::roll(const RollOption& option)
{
    return option.total.max == 0 ? tr("no roll") : fill(tr("roll %1"), faces(option));
}

QString EventText::rollResult(const RollOption& option, const Monster& before)
{
    if (option.result.dead) {
        return tr("dies");
    }
    return fill(option.result.level > before.level ? tr("%1 HP ↑") : tr("%1 HP"),
                option.result.maxHp);
}

QString EventText::chances(const std::vector<RollOption>& rolls, EventKind kind,
                           const Monster& before, const Game& game)
{
    if (rolls.empty()) {
        return before.dead ? tr("It is dead. Select an earlier row to go on.")
                           : tr("Among these victims there is none that it would kill.");
    }
    const auto advances = [&before](const RollOption& option) {
        return option.result.level != before.level || option.result.species != before.species;
    };
    const bool isKill = typeOf(kind).source == GainSource::Kill;
    Fraction odds;
    bool anyChange = false;
    for (const RollOption& option : rolls) {
        anyChange = anyChange || option.result != before;
        if (advances(option)) {
            odds += option.odds;
        }
    }
    if (!anyChange && isKill && killsGiveALevel(before, game)) {
        return tr("This victim is too weak to count.");
    }
    if (!anyChange) {
        return tr("This would change nothing.");
    }
    if (odds.isZero()) {
        return CapText::nextStepSentence(before, game);
    }

    // A higher roll never does less, so the first that changes it shows the least that it gains.
    const Monster& after = std::ranges::find_if(rolls, advances)->result;
    QString gain =
        fill(after.level == rolls.back().result.level ? tr("Level %1") : tr("Level %1 or higher"),
             after.level);
    if (after.dead) {
        gain = tr("Death on growing up");
    } else if (after.species != before.species) {
        gain = fill(tr("Becomes %1"), SpeciesText::withArticle(game[after.species], after.sex));
    }
    if (rolls.front().total.max == 0 && isKill) {
        return fill(tr("%1, with no roll."), gain);
    }
    return odds.isCertain() ? fill(tr("%1, whatever the roll."), gain)
                            : fill(tr("%1 with chance %2."), gain, odds);
}

QString EventText::missingSpecies(const MissingSpecies& missingSpecies, const Results& results)
{
    const Game& game = results.game();
    const QString notice =
        fill(tr("%1 has no %2, so this is %3."), toText(game.title), missingSpecies.species,
             SpeciesText::withArticle(game[results.monster().species]));
    return missingSpecies.onRoster
               ? notice + u' '
                     + fill(tr("Yours is kept, and returns with %1."), missingSpecies.gameTitle)
               : notice;
}

} // namespace grownups::text
