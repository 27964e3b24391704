#include "text/fights/fight_tables.h"

#include "text/fights/duel_text.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"
#include "text/forecast/forecast_text.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace grownups::text {

namespace {

/// An average over gear and a sample are worth no more than whole percents.
double asSureAsItIs(double chance, const MatchupOdds& duel)
{
    const double scale = duel.method() == DuelMethod::Exact ? 1e6 : 100;
    return std::round(chance * scale) / scale;
}

void addOdds(Table::Row& row, const MatchupOdds& duel)
{
    for (const DuelEnd end : allOf<DuelEnd>()) {
        row.emplace_back(asSureAsItIs(duel.odds.of(end), duel));
    }
    row.emplace_back(keyOf(duel.method()));
}

} // namespace

void FightTables::addOddsColumns(Table& table)
{
    for (const DuelEnd end : allOf<DuelEnd>()) {
        table.columns.push_back({keyOf(end), capitalised(FightText::label(end)), 2});
    }
    table.columns.push_back(
        {.key = u"method"_s, .title = tr("Method"), .translate = [](const QString& word) {
             return std::array{tr("exact"), tr("approximate"), tr("sampled")}.at(
                 indexOf(fromWord<DuelMethod>(word.toStdString()).value()));
         }});
}

Table FightTables::floor(const FloorFoes& foes, const Game& game)
{
    Table table{.columns = {{.key = u"species"_s, .title = tr("Foe"), .namesSpecies = true},
                            {u"level"_s, tr("Level")},
                            {u"share"_s, tr("Share of the floor"), 3}},
                .wikiPages = ReportTables::wikiPagesIn(game),
                .caption = SpeciesText::title(game),
                .note = FightText::oneDuelOnly()};
    addOddsColumns(table);
    table.columns.insert(table.columns.end(), {{u"reliable"_s, tr("Reliable")},
                                               {u"attacks"_s, tr("The pet attacks it")},
                                               {u"attacks_at_level"_s, tr("From level")},
                                               {u"note"_s, tr("Note")}});
    for (const FloorFoe& foe : foes) {
        Table::Row& row = table.rows.emplace_back(
            Table::Row{toText(game[foe.species].name), foe.level, foe.share});
        addOdds(row, foe.duel);
        const QString note = foe.refusal ? FightText::refusal(*foe.refusal)
                                         : FightText::warnings(foe.duel, game).join(u' ');
        row.insert(row.end(),
                   {foe.refusal || !foe.duel.isDoubtful(), !foe.refusal,
                    foe.refusal && foe.refusal->untilLevel ? QJsonValue(*foe.refusal->untilLevel)
                                                           : QJsonValue(),
                    note.isEmpty() ? QJsonValue() : note});
        table.subjects.push_back(foe.species);
    }
    return table;
}

Table FightTables::stages(std::span<const StageOdds> stages, const Game& game)
{
    Table table{.columns = {{u"level"_s, tr("Level")},
                            {u"form"_s, tr("Form")},
                            {u"max_hp"_s, tr("Max HP")}}};
    addOddsColumns(table);
    for (const auto& [pet, duel] : stages) {
        addOdds(
            table.rows.emplace_back(Table::Row{pet.level, SpeciesText::name(pet, game), pet.maxHp}),
            duel);
    }
    return table;
}

Table FightTables::peacefulPeople(std::span<const PeacefulTarget> fights, const Game& game)
{
    Table table{.columns = {{u"species"_s, tr("Who")},
                            {u"level"_s, tr("Level")},
                            {u"when"_s, tr("When a pet attacks them")}}};
    for (const PeacefulTarget& fight : fights) {
        table.rows.push_back(
            {toText(game[fight.person].name), fight.level, ForecastText::fight(fight, game)});
    }
    return table;
}

Table FightTables::ends(const MatchupOdds& duel, const Game& game)
{
    Table table{.columns = {{u"end"_s, tr("The pet")}, {u"chance"_s, tr("Chance")}},
                .note = (FightText::warnings(duel, game) + FightText::cautions(duel, game)
                         << FightText::oneDuelOnly())
                            .join(u' ')};
    for (const DuelEnd end : allOf<DuelEnd>()) {
        table.rows.push_back({FightText::label(end), FightText::chance(end, duel)});
    }
    return table;
}

Table FightTables::steps(const std::optional<WatchedDuel>& duel, const std::string& petName)
{
    Table table{.columns = {{u"turn"_s, tr("Turn")},
                            {u"what"_s, tr("What happens")},
                            {u"hp"_s, tr("Pet's HP")},
                            {u"foe_hp"_s, tr("Foe's HP")}}};
    if (!duel) {
        return table;
    }
    const WatchedDuel& watched = *duel;
    table.rows.push_back({0, DuelText::opening(watched, petName), watched.pet.hp, watched.foe.hp});
    for (std::size_t place = 0; const DuelStep& step : watched.steps) {
        table.rows.push_back(
            {step.turn, DuelText::step(watched, place++, petName), step.pet.hp, step.foe.hp});
    }
    table.rows.push_back({watched.result.turns, DuelText::ending(watched, petName),
                          watched.result.pet.hp, watched.result.foe.hp});
    return table;
}

} // namespace grownups::text
