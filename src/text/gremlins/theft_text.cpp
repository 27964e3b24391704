#include "text/gremlins/theft_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"

#include <QTime>

#include <cmath>

namespace grownups::text {

using namespace Qt::StringLiterals;

QString TheftText::label(TheftTarget target)
{
    return entryFor(target, std::array{tr("the hero"), tr("the hero as a clay golem"),
                                       tr("the hero, stuck as a clay golem"), tr("a monster"),
                                       tr("a clay golem")});
}

QString TheftText::answer(const TheftInputs& inputs, const GremlinSetup& setup)
{
    if (const auto obstacle = obstacleToTheft(inputs, setup.species(), setup.rules())) {
        return std::array{tr("It has no attack that steals powers."),
                          tr("With its magic cancelled, it steals nothing."),
                          fill(tr("Nothing by day: it steals only from %1 to %2."),
                               QTime(firstHourOfNight, 0).toString(u"HH:mm"),
                               QTime(lastHourOfNight, 59).toString(u"HH:mm")),
                          fill(tr("Nothing by night: it steals only from %1 to %2."),
                               QTime(lastHourOfNight + 1, 0).toString(u"HH:mm"),
                               QTime(firstHourOfNight - 1, 59).toString(u"HH:mm"))}
            .at(static_cast<std::size_t>(*obstacle));
    }
    const std::array effects{
        tr("1 hit in %2 tries to steal a power. The chance of that within %Ln hits is %1.", nullptr,
           inputs.hits),
        tr("1 hit in %2 cancels the monster's magic. The chance of that within %Ln hits is %1.",
           nullptr, inputs.hits),
        tr("1 hit in %2 destroys the golem, which counts as a kill. The chance of that within %Ln "
           "hits is %1.",
           nullptr, inputs.hits),
        tr("1 hit in %2 returns the hero to their own form, and steals nothing. The chance of that "
           "within %Ln hits is %1.",
           nullptr, inputs.hits),
        tr("1 hit in %2 kills the hero. The chance of that within %Ln hits is %1.", nullptr,
           inputs.hits),
    };
    return fill(effects.at(static_cast<std::size_t>(effectOn(inputs.target, setup.rules()))),
                Figures::percent(1 - std::pow(oddsOfTheft.complement().toDouble(), inputs.hits)),
                oddsOfTheft.denominator());
}

QString TheftText::method(const GremlinRules& rules)
{
    using Theft = GremlinRules::Theft;
    if (rules.theft == Theft::AnyAcquired) {
        return tr("Only powers that were gained for good can go. A theft takes any of those n "
                  "alike, and fails with chance (1 − n/74)^200.");
    }
    QString order =
        fill(tr("A die with %1 sides picks a place in the list of powers, and the victim loses the "
                "first that they have from there on. So a power is likelier to go if they lack "
                "those just before it."),
             static_cast<int>(rules.theftList.size()));
    if (rules.theftTakesOnlyTimed) {
        return order + u' ' + tr("Only powers that would wear off by themselves can go.");
    }
    if (rules.resistancesArePercentages) {
        return order + u' '
               + tr("Of a resistance it takes the part from race or level, and 50 + d50 points "
                    "more. A tick is 100 points, and the chance is that of losing any.");
    }
    return order + u' ' + tr("Even powers that come from race or level can go.");
}

Table TheftText::odds(std::span<const TheftOdds> odds, int hits, const GremlinRules& rules)
{
    Table table{.columns = {{u"lost"_s, tr("Power lost")},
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

} // namespace grownups::text
