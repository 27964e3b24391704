#include "text/gremlins/theft_text.h"

#include "core/body/experience.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/gremlins/gremlin_text.h"

#include <QTime>

#include <cmath>

namespace grownups::text {

using namespace Qt::StringLiterals;

QString TheftText::label(TheftTarget target)
{
    return std::array{tr("the hero"), tr("the hero as a clay golem"), tr("the same, unchanging"),
                      tr("a monster"), tr("a clay golem")}
        .at(indexOf(target));
}

QString TheftText::answer(const TheftInputs& inputs, const GremlinSetup& setup)
{
    if (const auto obstacle = obstacleToTheft(inputs, setup.species(), setup.rules())) {
        return std::array{tr("It has no attack that steals intrinsics."),
                          tr("Once cancelled, it steals nothing."),
                          fill(tr("Nothing by day: it steals only from %1 to %2."),
                               QTime(firstHourOfNight, 0).toString(u"HH:mm"),
                               QTime(lastHourOfNight, 59).toString(u"HH:mm"))}
            .at(static_cast<std::size_t>(*obstacle));
    }
    const std::array effects{
        tr("1 hit in %2 tries a theft: %1 within %Ln hits.", nullptr, inputs.hits),
        tr("1 hit in %2 cancels the monster: %1 within %Ln hits.", nullptr, inputs.hits),
        tr("1 hit in %2 destroys the golem, which counts as a kill: %1 within %Ln hits.", nullptr,
           inputs.hits),
        tr("1 hit in %2 returns the hero to their own form, and steals nothing: %1 within %Ln "
           "hits.",
           nullptr, inputs.hits),
        tr("1 hit in %2 kills the hero: %1 within %Ln hits.", nullptr, inputs.hits),
    };
    return fill(effects.at(static_cast<std::size_t>(effectOn(inputs.target, setup.rules()))),
                Figures::percent(1 - std::pow(oddsOfTheft.complement().toDouble(), inputs.hits)),
                oddsOfTheft.denominator());
}

QString TheftText::method(const GremlinRules& rules)
{
    using Theft = GremlinRules::Theft;
    if (rules.theft == Theft::AnyAcquired) {
        return tr("Tick only acquired, permanent intrinsics. A theft takes one of those n alike, "
                  "and fails with chance (1 − n/74)^200.");
    }
    QString order = fill(tr("A d%1 picks a place in the list, and the first intrinsic from there "
                            "on is lost. So one after a long gap is the likeliest to go."),
                         static_cast<int>(rules.theftList.size()));
    if (rules.theftTakesOnlyTimed) {
        return order + u' ' + tr("Tick only those that are on a timer.");
    }
    if (rules.resistancesArePercentages) {
        return order + u' '
               + tr("Of a resistance it takes the part from race or level, and 50 + d50 points "
                    "more. A tick is 100 points, and the odds are of losing any.");
    }
    return order + u' ' + tr("Those from race or level are not safe.");
}

Table TheftText::odds(std::span<const TheftOdds> odds, int hits, const GremlinRules& rules)
{
    Table table{.columns = {{u"lost"_s, tr("Lost")},
                            {u"theft"_s, tr("In a theft")},
                            {u"hit"_s, tr("In one hit")},
                            {u"hits"_s, tr("In %Ln hits", nullptr, hits)}}};
    for (const auto& [outcome, inOneHit, inAllHits] : odds) {
        if (!outcome.lost) {
            table.rows.push_back({tr("nothing"), Figures::odds(outcome.probability), {}, {}});
            continue;
        }
        const QString name = GremlinText::label(*outcome.lost);

        table.rows.push_back(
            {thiefGains(*outcome.lost, rules) ? fill(tr("%1 (the thief gains it)"), name) : name,
             Figures::odds(outcome.probability), Figures::percent(inOneHit),
             Figures::percent(inAllHits)});
    }
    return table;
}

Table TheftText::games(const GameCatalog& catalog, const Progress& progress)
{
    std::vector<GremlinSetup> setups;
    for (const GameId id : catalog.games()) {
        checkIn(progress,
                static_cast<double>(setups.size()) / static_cast<double>(catalog.games().size()));
        setups.push_back(GremlinSetup::in(std::make_shared<const Game>(catalog[id])));
    }
    for (const GameId id : catalog.gremlinVariants()) {
        const GameInfo& variant = catalog.info(id);
        setups.push_back(GremlinSetup::in(
            std::make_shared<const Game>(catalog[variant.playedOn.value()]), variant));
    }

    Table table{.columns = {{u"game"_s, tr("Game")}}};
    for (const RuleLine& line : RuleText::gremlins({})) {
        table.columns.push_back({line.key, line.title});
    }
    table.columns.push_back({u"experience"_s, tr("XP")});
    for (const GremlinSetup& setup : setups) {
        const QString mark = setup.rules().knownOnlyFromWiki ? u" ‡"_s : u" †"_s;
        Table::Row& row = table.rows.emplace_back(
            Table::Row{toText(setup.title()) + (setup.variant ? mark : QString())});
        for (const RuleLine& line : RuleText::gremlins(setup.rules())) {
            row.emplace_back(line.value);
        }
        row.push_back(setup.variant ? QJsonValue()
                                    : experienceFor(setup.species(), setup.species().baseLevel,
                                                    setup.game->rules.body));
    }
    table.note = tr("† Only its known gremlin rules; the rest is NetHack 3.4.3's. ‡ The same, from "
                    "the wiki: its source was not checked.");
    return table;
}

} // namespace grownups::text
