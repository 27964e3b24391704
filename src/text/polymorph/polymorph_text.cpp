#include "text/polymorph/polymorph_text.h"

#include "core/fights/routine_odds.h"
#include "core/growth/caps.h"
#include "core/polymorph/eggs.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/species/species_text.h"

using namespace Qt::StringLiterals;

namespace grownups::text {

QString PolymorphText::label(PolymorphSource source)
{
    return entryFor(source,
                    std::array{tr("a trap"), tr("a wand"), tr("a thrown potion"), tr("the spell")});
}

QString PolymorphText::answer(const PolymorphProspects& prospects)
{
    if (prospects.isShapeshifter) {
        return tr("A shapeshifter's forms are not modelled");
    }
    if (prospects.unchanged == 1) {
        return tr("It cannot be polymorphed");
    }
    return fill(tr("A new form %1, unchanged %2, dead %3"), Figures::percent(prospects.changes()),
                Figures::percent(prospects.unchanged), Figures::percent(prospects.dies));
}

QString PolymorphText::why(const Monster& monster, PolymorphSource source, int heroLevel,
                           const PolymorphProspects& prospects, const Game& game)
{
    const Species& species = game[monster.species];
    if (prospects.isShapeshifter) {
        return shapeshifterNote();
    }
    if (species.is(Trait::ResistsMagic)) {
        return sentence({PolymorphEnd::Immune});
    }
    QStringList sentences;
    if (const Fraction resists = oddsOfResisting(monster, source, heroLevel, game);
        !resists.isZero()) {
        sentences << fill(tr("Its magic resistance of %1 shrugs it off %2 of the time."),
                          species.magicResistance, Figures::percent(resists.toDouble()));
    }
    sentences
        << (source == PolymorphSource::Trap
                ? tr("A trap never kills. Such traps are made from depth 8, and only a try that "
                     "springs one counts: a monster escapes a trap that it knows 3 times in 4.")
                : tr("If it takes hold, the shock kills 1 time in 25."));
    sentences
        << (species.is(Trait::KeepsItsForm)
                ? sentence({PolymorphEnd::KeepsItsForm})
                : fill(tr("The form is drawn from %1 species, all as likely, whatever the depth."),
                       static_cast<int>(polymorphPool(game).size())));
    return sentences.join(u' ');
}

QString PolymorphText::comparison(const Monster& monster, const Table& forms, const Game& game)
{
    const auto shareAbove = [&forms](const QString& key, double own) {
        const auto column = static_cast<std::size_t>(
            std::ranges::find(forms.columns, key, &Table::Column::key) - forms.columns.begin());
        const auto better = std::ranges::count_if(
            forms.rows, [&](const Table::Row& row) { return row[column].toDouble() > own; });
        return Figures::wholePercent(
            qRound(100.0 * static_cast<double>(better) / static_cast<double>(forms.rows.size())));
    };
    const double damage = damagePerTurn(game[monster.species], monster.level, game).value_or(0);
    const int cap = capBy(monster, Route::Kills, game).last.level;
    return fill(tr("Of the forms, %1 do more damage than its %2 a turn, and %3 have a higher cap "
                   "than its level %4."),
                shareAbove(u"damage_per_turn"_s, damage), Figures::decimal(damage),
                shareAbove(u"cap"_s, cap), cap);
}

QString PolymorphText::cost(const Birthplace& place, const Game& game)
{
    return fill(tr("In a new form a monster loses the levels that it has earned, and has a "
                   "newborn's for depth %1 and a level %2 hero."),
                place.depth, place.heroLevel)
           + u' '
           + (game.rules.fights.polymorphRollsNewHp
                  ? tr("Its HP is rolled afresh.")
                  : tr("Its HP is scaled by the change of level, so a frail monster stays frail."));
}

QString PolymorphText::leftOut()
{
    return tr("Worn gear is left out, and so is whether the form can live where it stands.");
}

QString PolymorphText::shapeshifterNote()
{
    return tr("A shapeshifter draws its forms from lists of its own, which are not modelled. It "
              "never dies of the shock.");
}

QString PolymorphText::sentence(const reason::Polymorphed& step)
{
    switch (step.end) {
    case PolymorphEnd::NewForm:
        return fill(tr("It has a newborn's level in its new form: level %1 → %2, max HP %3 → %4."),
                    step.level.from, step.level.to, step.maxHp.from, step.maxHp.to);
    case PolymorphEnd::SameForm: return tr("It gets its own form again, so nothing changes.");
    case PolymorphEnd::Immune: return tr("It resists magic, so no polymorph changes it.");
    case PolymorphEnd::Resists: return tr("Its magic resistance shrugs the polymorph off.");
    case PolymorphEnd::Shock:
        return tr("It dies of the shock, as 1 in 25 do unless it was a trap.");
    case PolymorphEnd::KeepsItsForm: return tr("This species always keeps its form.");
    case PolymorphEnd::Shapeshifter: break;
    }
    return shapeshifterNote();
}

Table PolymorphText::forms(const PolymorphProspects& prospects, const Game& game)
{
    Table table{.columns = {{.key = u"species"_s, .title = tr("Form"), .namesSpecies = true},
                            {u"level"_s, tr("Level")},
                            {u"mean_max_hp"_s, tr("Average HP"), 1},
                            {u"cap"_s, tr("Cap")},
                            {u"speed"_s, tr("Speed")},
                            {u"ac"_s, tr("Armor class")},
                            {u"damage_per_turn"_s, tr("Damage a turn"), 1},
                            {u"percent"_s, tr("Chance, %"), 2}},
                .caption = SpeciesText::title(game),
                .note = leftOut()};
    for (const PolymorphProspects::Form& form : prospects.forms) {
        const Species& species = game[form.species];
        const Cap cap = capBy(typicalMonster(species, game.rules, form.level), Route::Kills, game);
        const std::optional<double> damage = damagePerTurn(species, form.level, game);
        table.rows.push_back({toText(species.name), form.level, form.meanMaxHp,
                              cap.ending == Cap::Ending::Loops ? QJsonValue() : cap.last.level,
                              species.speed, species.armorClass, damage ? *damage : QJsonValue(),
                              100 * form.chance});
        table.subjects.push_back(form.species);
    }
    return table;
}

QString PolymorphText::keepers(const KeeperOdds& odds, int tries)
{
    QStringList sentences{
        fill(tr("Within %n tries it gets one of them with chance %1.", nullptr, tries),
             Figures::percent(odds.withinTries))};
    if (odds.diesTrying > 0) {
        sentences << fill(tr("It dies first with chance %1."), Figures::percent(odds.diesTrying));
    }
    sentences << fill(tr("Among %n clones, at least one gets one with chance %1.", nullptr, tries),
                      Figures::percent(odds.amongClones));
    return sentences.join(u' ');
}

QString PolymorphText::egg(const Species& species, const Game& game)
{
    const std::vector<Hatching> hatchings = hatchingsOf(species, game);
    const auto outcome = [&](std::size_t place) {
        const SpeciesId hatchling = hatchings[place].hatchling;
        return canHatch(hatchling, game) ? SpeciesText::withArticle(game[hatchling])
                                         : tr("nothing");
    };
    if (hatchings.empty()) {
        return {};
    }
    if (hatchings.size() == 1) {
        return fill(tr("Its egg gives %1."), outcome(0));
    }
    return fill(tr("An egg laid in this form gives %1, but 1 time in %3 it gives %2."), outcome(0),
                outcome(1), hatchings[1].odds.denominator());
}

} // namespace grownups::text
