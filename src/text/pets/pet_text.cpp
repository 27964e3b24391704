#include "text/pets/pet_text.h"

#include "core/fights/fighter.h"
#include "core/overloaded.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/species_text.h"

namespace grownups::text {

namespace {

QString eventsHeadline(const seen::Events& events, std::optional<SpeciesId> victim,
                       const Game& game)
{
    const bool isKnown = victim || events.victimLevel || !events.isKills();
    const QString one =
        isKnown ? EventText::action(
            {eventOf(events.kind, Victim{.level = events.victimLevel.value_or(0)}), victim}, game)
                : PetText::tr("Kills something");
    return events.count == 1 ? one : fill(PetText::tr("%1 ×%2"), one, events.count);
}

QStringList startOfPet(const Results& results)
{
    if (!results.bornAt) {
        return {PetText::tr("Its level and HP are known, so there is one state to start from.")};
    }
    return {fill(PetText::tr("It may be any newborn of depth %1 and a level %2 hero. Nobody saw "
                             "its dice, so every roll is kept, each with its chance."),
                 results.bornAt->depth, results.bornAt->heroLevel)};
}

QStringList afterEvents(const seen::Events& events, const PetState& before, const PetState& after,
                        const Game& game)
{
    QStringList lines;
    if (events.isKills() && !after.named && !events.victimLevel) {
        lines << fill(PetText::tr("The victim may be any that turns up at depth %1."),
                      after.place.depth);
    }
    const auto meanOf = [](const PetState& state, int Monster::*figure) {
        return Figures::decimal(state.states.oddsOf(figure).mean());
    };
    if (after.states == before.states) {
        lines << PetText::tr("That changes nothing.");
    } else if (const Monster& now = after.states.likeliest();
               after.states.isCertain() && !now.dead) {
        lines << fill(PetText::tr("Whatever it rolled, it now has level %1 and %2 HP."), now.level,
                      now.maxHp);
    } else if (!now.dead) {
        lines << fill(PetText::tr("On average its maximum HP goes from %1 to %2, and its level "
                                  "from %3 to %4."),
                      meanOf(before, &Monster::maxHp), meanOf(after, &Monster::maxHp),
                      meanOf(before, &Monster::level), meanOf(after, &Monster::level));
    }
    std::map<SpeciesId, double> newForms;
    for (const auto& [monster, chance] : after.states.odds()) {
        if (!monster.dead && monster.species != before.states.youngest().species) {
            newForms[monster.species] += chance;
        }
    }
    for (const auto& [form, chance] : newForms) {
        lines << fill(PetText::tr("The chance that it is %1 by now is %2."),
                      SpeciesText::withArticle(game[form]), Figures::percent(chance));
    }
    if (const double death = after.states.chanceOfDeath(); death > 0) {
        lines << fill(
            PetText::tr("The chance that it died on growing into a genocided form is %1."),
            Figures::percent(death));
    }
    return lines;
}

QStringList afterEvidence(const PetState& before, const PetState& after)
{
    if (after.wasCertain()) {
        return {PetText::tr("That was certain already, so the odds stay as they were.")};
    }
    const QString chance = fill(PetText::tr("Beforehand this had a chance of %1."),
                                Figures::percent(after.chanceBeforehand));
    if (after.states.isCertain()) {
        return {chance, PetText::tr("It leaves one state, so its level and HP are now known.")};
    }
    const double was = before.states.oddsOf(&Monster::maxHp).mean();
    const double is = after.states.oddsOf(&Monster::maxHp).mean();
    return {chance, fill(is < was ? PetText::tr("It rules out the luckiest rolls: the average "
                                                "maximum HP falls from %1 to %2.")
                                  : PetText::tr("It rules out the unluckiest rolls: the average "
                                                "maximum HP rises from %1 to %2."),
                         Figures::decimal(was), Figures::decimal(is))};
}

} // namespace

QString PetText::heading(const std::string& ownName, const PossibleStates& states, const Game& game)
{
    const Monster& likeliest = states.likeliest();
    const bool isOneForm = std::ranges::all_of(
        states.odds(), [&](const auto& state) { return state.first.species == likeliest.species; });
    if (isOneForm) {
        return SpeciesText::heading(ownName, likeliest, game);
    }
    const QString form = SpeciesText::withArticle(game[likeliest.species], likeliest.sex);
    return ownName.empty() ? fill(tr("Probably %1"), form)
                           : fill(tr("%1, probably %2"), ownName, form);
}

QString PetText::summary(const PossibleStates& states, std::optional<int> currentHp)
{
    if (states.likeliest().dead) {
        return tr("It died on growing into a genocided form");
    }
    const Distribution levels = states.oddsOf(&Monster::level);
    const Range hp = states.oddsOf(&Monster::maxHp).range();
    const QString hpWords =
        hp.min == hp.max ? fill(tr("%1 HP"), hp.min) : fill(tr("%1 to %2 HP"), hp.min, hp.max);
    int level = levels.range().min;
    if (level == levels.range().max) {
        const int now = currentHp.value_or(hp.max);
        return fill(tr("Level %1, with %2"), level,
                    states.isCertain() && now < hp.max ? fill(tr("%1 of %2 HP"), now, hp.max)
                                                       : hpWords);
    }
    for (int other = level; other <= levels.range().max; ++other) {
        level = levels.oddsOf(other) > levels.oddsOf(level) ? other : level;
    }
    return fill(tr("%3, most likely at level %1 (%2)"), level,
                Figures::percent(levels.oddsOf(level)), hpWords);
}

QString PetText::hpRange(const PossibleStates& states)
{
    return states.likeliest().dead ? QString() : hpRange(states.oddsOf(&Monster::maxHp).range());
}

QString PetText::hpRange(Range hp)
{
    return hp.min == hp.max ? fill(tr("%1 HP"), hp.min) : fill(tr("%1–%2 HP"), hp.min, hp.max);
}

QString PetText::headline(const Observation& observation, std::optional<SpeciesId> named,
                          SpeciesId formBefore, const Game& game)
{
    return std::visit(
        Overloaded{
            [&](const seen::Events& events) { return eventsHeadline(events, named, game); },
            [&](const seen::Form& sight) {
                if (!named) {
                    return tr("Seen in a form of another game");
                }
                const QString form = SpeciesText::withArticle(game[*named], sight.sex);
                if (sight.isNew) {
                    return fill(tr("Grew into %1"), form);
                }
                return fill(named == formBefore ? tr("Still %1") : tr("Seen as %1"), form);
            },
            [](const seen::Reading& reading) {
                return fill(tr("Stethoscope: level %1, HP %2(%3)"), reading.vitals.level,
                            reading.vitals.hp, reading.vitals.maxHp);
            },
            [](const seen::Place& arrival) {
                return fill(tr("Depth %1, hero's level %2"), arrival.place.depth,
                            arrival.place.heroLevel);
            },
            [&](const seen::Polymorph&) {
                return named ? fill(tr("Turned into %1"), SpeciesText::withArticle(game[*named]))
                             : tr("Polymorphed in another game");
            },
            [](const seen::LevelLoss&) { return tr("Lost a level"); },
        },
        observation);
}

QString PetText::headline(const Results& results, std::size_t row)
{
    const HistoryRow& historyRow = results.timeline[row];
    const Game& game = results.game();
    if (row == 0) {
        return fill(tr("Starts as %1"), SpeciesText::withArticle(game[historyRow.pet->firstForm]));
    }
    return headline(*historyRow.observation(), historyRow.pet->named,
                    results.timeline[row - 1].pet->formLastSeen, game);
}

QStringList PetText::details(const Results& results, std::size_t row)
{
    if (row == 0) {
        return startOfPet(results);
    }
    const PetState& before = *results.timeline[row - 1].pet;
    const PetState& after = *results.timeline[row].pet;
    if (after.fit != Fit::Fits) {
        return {misfit(after, results.game())};
    }
    return std::visit(
        Overloaded{
            [&](const seen::Events& events) {
                return afterEvents(events, before, after, results.game());
            },
            [](const seen::Place&) {
                return QStringList{tr("The place decides who turns up from here on, and at what "
                                      "level. The pet's own odds stay as they were.")};
            },
            [&](const seen::Polymorph&) {
                return QStringList{before.states.chanceOfForm(*after.named) == 1
                                       ? PolymorphText::sentence({PolymorphEnd::SameForm})
                                       : PolymorphText::cost(after.place, results.game())};
            },
            [](const seen::LevelLoss&) {
                return QStringList{
                    tr("It has a level less, and 2d6 less maximum HP. It keeps its form.")};
            },
            [&](const auto&) { return afterEvidence(before, after); },
        },
        *results.timeline[row].observation());
}

QString PetText::misfit(const PetState& state, const Game& game)
{
    switch (state.fit) {
    case Fit::Fits: break;
    case Fit::AfterUnseenKills:
        return tr(
            "The entries so far are not enough for this, so %n kills out of sight were added.",
            nullptr, state.unseenKills);
    case Fit::Overrules:
        return tr("The earlier entries cannot explain this reading. A stethoscope is always "
                  "right, so the odds start again from it.");
    case Fit::Impossible:
        if (resistsDrain(game[state.states.likeliest().species]) && !state.named) {
            return tr("This cannot be, since its kind cannot be drained.");
        }
        if (state.named && game.genocided.contains(*state.named)) {
            return fill(
                tr("This cannot be, since it would die on becoming %1, which is genocided."),
                SpeciesText::withArticle(game[*state.named]));
        }
        if (state.named && state.states.chanceOfForm(*state.named) > 0) {
            return fill(tr("This cannot be: it was %1 before its last event already."),
                        SpeciesText::withArticle(game[*state.named]));
        }
        return state.states.likeliest().dead
                   ? tr("This cannot be, since it died on growing into a genocided form.")
                   : fill(tr("This cannot be: after the earlier entries it is %1 of level %2 or "
                             "more, whatever it rolled."),
                          SpeciesText::withArticle(game[state.states.youngest().species]),
                          state.states.youngest().level);
    case Fit::NotInThisGame:
        return fill(
            tr("That form or that event is not in the model of %1, so this entry is left out."),
            game.title);
    }
    return {};
}

} // namespace grownups::text
