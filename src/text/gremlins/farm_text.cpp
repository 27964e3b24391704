#include "text/gremlins/farm_text.h"

#include "text/fights/fight_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/species_text.h"

using namespace Qt::StringLiterals;

namespace grownups::text {

QString FarmText::answer(const FarmOutlook& outlook)
{
    const int spent = qRound(outlook.spentAt.total());
    if (spent == 0) {
        return fill(tr("The farm lasts all %1 turns"), Figures::count(farmTurns));
    }
    const QString turn = Figures::count(outlook.spentAt.percentile(0.5));
    if (outlook.spentAt.range().max == 0) {
        return tr("This farm never breeds: it has no water, or no gremlin that can divide");
    }
    if (spent == farmsSampled) {
        return fill(tr("The farm dies out, around turn %1"), turn);
    }
    return fill(tr("%1 of %2 such farms last; the others die out around turn %3"),
                farmsSampled - spent, farmsSampled, turn);
}

QString FarmText::detail(const FarmOutlook& outlook)
{
    const FarmOutlook::Point& last = outlook.others.back();
    const auto spread = [](const Bands& bands) {
        return bands.p5 == bands.p95 ? Figures::count(bands.median)
                                     : fill(tr("%1 (%2 to %3)"), Figures::count(bands.median),
                                            Figures::count(bands.p5), Figures::count(bands.p95));
    };
    return fill(tr("Corpses: %1. Sacrifices: %2. Experience: %3."), spread(last.corpses),
                spread(last.sacrifices), spread(last.experience))
           + u' '
           + fill(tr("These are for the middle one of %1 simulated farms; 9 farms in 10 lie within "
                     "the brackets. A farm has died out once no gremlin can ever divide again."),
                  farmsSampled);
}

Table FarmText::table(const FarmOutlook& outlook, int FarmCount::*own,
                      Bands FarmOutlook::Point::*others)
{
    Table table{.columns = {{u"turn"_s, tr("Turn")},
                            {u"farm"_s, tr("This farm")},
                            {u"p5"_s, tr("5% have at most")},
                            {u"median"_s, tr("50% have at most")},
                            {u"p95"_s, tr("95% have at most")}}};
    for (const FarmOutlook::Point& point : outlook.others) {
        const Bands& bands = point.*others;
        table.rows.push_back({point.turn,
                              outlook.own.counts.at(static_cast<std::size_t>(point.turn)).*own,
                              bands.p5, bands.median, bands.p95});
    }
    return table;
}

QString FarmText::answer(const QString& pet, const Clearing& clearing, int gremlins)
{
    if (clearing.refusal) {
        return capitalised(fill(tr("%1 will not attack a gremlin: %2."), pet,
                                FightText::refusal(*clearing.refusal)));
    }
    QStringList sentences;
    if (clearing.isDoubtful) {
        sentences << tr("Something that can decide these duels is not modelled, so the figures may "
                        "be far off.");
    }
    if (clearing.kills < 0.95 * gremlins) {
        sentences << capitalised(
            fill(tr("%1 cannot be trusted to clear them: it wins only %2 of its duels."), pet,
                 FightText::roughly(clearing.kills / gremlins)));
    } else {
        sentences << capitalised(
            fill(tr("%1 clears them in about %2 bouts, which take at least %3 turns."), pet,
                 Figures::decimal(clearing.bouts, 0), Figures::decimal(clearing.turns, 0)));
    }
    if (clearing.deathsPerDuel >= leastChanceShown) {
        sentences << fill(tr("It dies in %1 of the duels."),
                          FightText::roughly(clearing.deathsPerDuel));
    }
    if (clearing.isSampled) {
        sentences << tr("Some duels were sampled.");
    }
    return sentences.join(u' ');
}

Table FarmText::table(std::span<const Clearing> clearings, const Game& game)
{
    Table table{.columns = {{u"pet"_s, tr("Pet")},
                            {u"level"_s, tr("Level")},
                            {u"hp"_s, tr("HP")},
                            {u"bouts"_s, tr("Bouts"), 1},
                            {u"turns"_s, tr("Turns"), 1},
                            {u"kills"_s, tr("Kills"), 1},
                            {u"dies"_s, tr("Dies in a duel")},
                            {u"note"_s, tr("Why it will not attack")}},
                .note = tr("A bout is one round of all its attacks. The pet is rested for each "
                           "gremlin and does not grow, and chasing them is not counted.")};
    for (const Clearing& clearing : clearings) {
        const auto figure = [&](double value) { return clearing.refusal ? QJsonValue() : value; };
        const QString name = SpeciesText::name(clearing.pet, game);
        table.rows.push_back(
            {table.rows.empty() ? fill(tr("%1 (yours)"), name) : name, clearing.pet.level,
             clearing.pet.maxHp, figure(clearing.bouts), figure(clearing.turns),
             figure(clearing.kills),
             clearing.refusal ? QJsonValue() : FightText::roughly(clearing.deathsPerDuel),
             clearing.refusal ? FightText::shortRefusal(*clearing.refusal) : QJsonValue()});
    }
    return table;
}

QString FarmText::answer(const Legion& legion, bool hasKeepers)
{
    if (legion.isShapeshifter) {
        return PolymorphText::shapeshifterNote();
    }
    const auto all = static_cast<int>(legion.rolled.size());
    const QString means =
        fill(tr("Of these %1, on average %2 get a new form, %3 stay as they are and %4 die."),
             Figures::count(all), Figures::decimal(all - legion.unchanged - legion.dead),
             Figures::decimal(legion.unchanged), Figures::decimal(legion.dead));
    return hasKeepers
               ? means + u' '
                     + fill(tr("Forms that you would keep: %1 on average, and at least one with "
                               "chance %2."),
                            Figures::decimal(legion.kept), Figures::percent(legion.oddsOfAnyKept))
               : means;
}

Table FarmText::table(const Legion& legion, const Game& game)
{
    Table table{.columns = {{u"form"_s, tr("Form")},
                            {u"level"_s, tr("Level")},
                            {u"hp"_s, tr("HP")},
                            {u"dead"_s, tr("Dead")},
                            {u"kept"_s, tr("Worth keeping")}}};
    for (const Legion::Recruit& recruit : legion.rolled) {
        const Monster& monster = recruit.monster;
        table.rows.push_back({SpeciesText::name(monster, game), monster.level,
                              monster.dead ? 0 : monster.hp, monster.dead, recruit.isKept});
        table.subjects.push_back(monster.species);
    }
    return table;
}

} // namespace grownups::text
