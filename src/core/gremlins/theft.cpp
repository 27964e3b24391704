#include "core/gremlins/theft.h"

#include <cmath>
#include <map>
#include <span>

namespace grownups {

namespace {

using Theft = GremlinRules::Theft;

bool isNight(int hour)
{
    return hour >= firstHourOfNight || hour <= lastHourOfNight;
}

/// A theft that takes any intrinsic makes 200 blind tries among 74 properties.
double oddsOfFindingNone(std::size_t held)
{
    return std::pow(1 - static_cast<double>(held) / 74, 200);
}

/// The chance that one theft takes all of an intrinsic. A second always takes the rest.
double oddsOfTakingAll(Intrinsic intrinsic, const GremlinRules& rules)
{
    const bool isResistance = wordOf(intrinsic).ends_with("-resistance");
    return rules.resistancesArePercentages && isResistance ? 1.0 / 50 : 1;
}

double oddsOfLosingAnyAlike(int hits, std::size_t held)
{
    std::vector<double> left(held + 1);
    left[held] = 1;
    for (int hit = 0; hit < hits; ++hit) {
        for (std::size_t count = 1; count <= held; ++count) {
            const double taken =
                left[count] * oddsOfTheft.toDouble() * (1 - oddsOfFindingNone(count));
            left[count] -= taken;
            left[count - 1] += taken;
        }
    }
    double lost = 0;
    for (std::size_t count = 0; count < held; ++count) {
        lost += left[count] * static_cast<double>(held - count);
    }
    return lost / static_cast<double>(held);
}

/// The order of the thefts does not matter, only how many start at each place: those that find
/// nothing there pass on to the next. An intrinsic is safe if none starts at it or is passed to it,
/// which leaves few enough cases to count.
double oddsOfKeeping(Intrinsic wanted, int hits, EnumSet<Intrinsic> has, const GremlinRules& rules)
{
    const std::vector<Intrinsic>& list = rules.theftList;
    const double perPlace = oddsOfTheft.toDouble() / static_cast<double>(list.size());
    const auto before = std::span(list).first(
        static_cast<std::size_t>(std::ranges::find(list, wanted) - list.begin()));
    const int most =
        std::min(hits, 2 * static_cast<int>(std::ranges::count_if(before, [&](Intrinsic each) {
                           return has.has(each);
                       })));

    std::map<std::pair<int, int>, double> ways{
        {{0, 0}, 1}}; // By thefts so far, and those passed on.
    for (const Intrinsic place : before) {
        const double takesOne = oddsOfTakingAll(place, rules);
        std::map<std::pair<int, int>, double> next;
        for (const auto& [state, earlier] : ways) {
            double weight = earlier;
            for (int own = 0; state.first + own <= most; ++own) {
                const int arriving = state.second + own - (has.has(place) ? 1 : 0);
                next[{state.first + own, std::max(0, arriving)}] +=
                    weight * (has.has(place) ? takesOne : 1);
                if (has.has(place) && takesOne < 1) {
                    next[{state.first + own, std::max(0, arriving - 1)}] += weight * (1 - takesOne);
                }
                weight *= perPlace * (hits - state.first - own) / (own + 1);
            }
        }
        ways = std::move(next);
    }
    const double elsewhere = 1 - perPlace * static_cast<double>(before.size() + 1);
    double kept = 0;
    for (const auto& [state, weight] : ways) {
        kept += state.second == 0 ? weight * std::pow(elsewhere, hits - state.first) : 0;
    }
    return kept;
}

} // namespace

std::optional<TheftObstacle> obstacleToTheft(const TheftInputs& inputs, const Species& thief,
                                             const GremlinRules& rules)
{
    if (std::ranges::count(thief.attacks, Word(Damage::StealIntrinsic), &Attack::damage) == 0) {
        return TheftObstacle::NoSuchAttack;
    }
    if (inputs.cancelled) {
        return TheftObstacle::Cancelled;
    }
    if (rules.lavaGremlinsStealByDay && thief.is(Trait::DividesInLava) && isNight(inputs.hour)) {
        return TheftObstacle::Night;
    }
    const bool waitsForNight = rules.theftNeedsNight && thief.is(Trait::DividesInWater);
    return waitsForNight && !isNight(inputs.hour) ? std::optional(TheftObstacle::Daytime)
                                                  : std::nullopt;
}

TheftEffect effectOn(TheftTarget target, const GremlinRules& rules)
{
    switch (target) {
    case TheftTarget::ClayHero: return TheftEffect::RevertsHero;
    case TheftTarget::UnchangingClayHero:
        return rules.unchangingClayHeroDies ? TheftEffect::KillsHero : TheftEffect::RevertsHero;
    case TheftTarget::Monster:
        return rules.theft == Theft::AnyAcquired ? TheftEffect::Steals : TheftEffect::Cancels;
    case TheftTarget::ClayMonster: return TheftEffect::Destroys;
    case TheftTarget::Hero: break;
    }
    return TheftEffect::Steals;
}

bool canSteal(const TheftInputs& inputs, const Species& thief, const GremlinRules& rules)
{
    return !obstacleToTheft(inputs, thief, rules)
           && effectOn(inputs.target, rules) == TheftEffect::Steals;
}

std::vector<std::optional<Intrinsic>> lossByFace(EnumSet<Intrinsic> has, const GremlinRules& rules)
{
    const std::vector<Intrinsic>& list = rules.theftList;
    std::vector<std::optional<Intrinsic>> losses;
    for (auto face = list.begin(); face != list.end(); ++face) {
        const auto first =
            std::find_if(face, list.end(), [&](Intrinsic intrinsic) { return has.has(intrinsic); });
        losses.push_back(first == list.end() ? std::nullopt : std::optional(*first));
    }
    return losses;
}

std::vector<TheftOutcome> theftOutcomes(EnumSet<Intrinsic> has, const GremlinRules& rules)
{
    std::vector<TheftOutcome> outcomes;
    const std::vector<Intrinsic> held = has.values();
    if (held.empty()) {
        return {{{}, 1, Fraction(1, 1)}};
    }
    if (rules.theft == Theft::AnyAcquired) {
        const double fails = oddsOfFindingNone(held.size());
        for (const Intrinsic intrinsic : held) {
            outcomes.push_back({intrinsic, (1 - fails) / static_cast<double>(held.size()), {}});
        }
        outcomes.push_back({{}, fails, {}});
        return outcomes;
    }
    const auto losses = lossByFace(has, rules);
    for (const std::optional<Intrinsic>& lost : losses) {
        const Fraction odds(std::ranges::count(losses, lost), std::ssize(losses));
        if (outcomes.empty() || outcomes.back().lost != lost) {
            outcomes.push_back({lost, odds.toDouble(), odds});
        }
    }
    return outcomes;
}

double oddsOfLosing(Intrinsic intrinsic, int hits, EnumSet<Intrinsic> has,
                    const GremlinRules& rules)
{
    if (!has.has(intrinsic)) {
        return 0;
    }
    if (rules.theft == Theft::AnyAcquired) {
        return oddsOfLosingAnyAlike(hits, has.values().size());
    }
    return std::ranges::count(rules.theftList, intrinsic) == 0
               ? 0
               : 1 - oddsOfKeeping(intrinsic, hits, has, rules);
}

std::vector<TheftOdds> theftOddsOf(const TheftInputs& inputs, const Species& thief,
                                   const GremlinRules& rules)
{
    std::vector<TheftOdds> all;
    for (const TheftOutcome& outcome : theftOutcomes(inputs.has, rules)) {
        TheftOdds& odds = all.emplace_back(TheftOdds{outcome});
        if (outcome.lost && canSteal(inputs, thief, rules)) {
            odds.inOneHit = oddsOfLosing(*outcome.lost, 1, inputs.has, rules);
            odds.inAllHits = oddsOfLosing(*outcome.lost, inputs.hits, inputs.has, rules);
        }
    }
    return all;
}

bool thiefGains(Intrinsic intrinsic, const GremlinRules& rules)
{
    const EnumSet<Intrinsic> resistances{Intrinsic::FireResistance, Intrinsic::ColdResistance,
                                         Intrinsic::PoisonResistance};
    return rules.spoils == GremlinRules::Spoils::Everything
           || (rules.spoils == GremlinRules::Spoils::Resistances && resistances.has(intrinsic));
}

} // namespace grownups
