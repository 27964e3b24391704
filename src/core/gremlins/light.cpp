#include "core/gremlins/light.h"

#include <map>
#include <utility>

namespace grownups {

namespace {

constexpr int mostToHero = 20;

LightDamage damageToHero(const Light& light, const GremlinRules& rules)
{
    if (!rules.lightHurts || light.source == LightSource::Sunsword) {
        return {};
    }
    return light.source == LightSource::BrokenWand
               ? LightDamage{.dice = 1 + light.charges, .sides = flashSides, .most = mostToHero}
               : LightDamage{.glow = true};
}

/// The number of ways to roll each total.
std::vector<std::int64_t> waysOf(int dice, int sides)
{
    std::vector<std::int64_t> ways{1};
    for (int die = 0; die < dice; ++die) {
        std::vector<std::int64_t> next(ways.size() + static_cast<std::size_t>(sides));
        for (std::size_t total = 0; total < ways.size(); ++total) {
            for (std::size_t face = 1; std::cmp_less_equal(face, sides); ++face) {
                next[total + face] = checkedSum(next[total + face], ways[total]);
            }
        }
        ways = std::move(next);
    }
    return ways;
}

/// The same for a camera that first rolls its reach. Each reach has the same number of ways, which
/// all the dice divide.
std::vector<std::int64_t> waysAtDistance(int distance, int hp)
{
    const auto sidesFor = [&](int reach) {
        return std::min(hp, 2 * std::max(1, reach - distance));
    };
    std::int64_t waysPerReach = 1;
    for (int reach = cameraReach.min; reach <= cameraReach.max; ++reach) {
        waysPerReach = std::lcm(waysPerReach, sidesFor(reach));
    }
    std::vector<std::int64_t> ways(static_cast<std::size_t>(sidesFor(cameraReach.max)) + 1);
    for (int reach = cameraReach.min; reach <= cameraReach.max; ++reach) {
        if (reach < distance) {
            ways.front() += waysPerReach;
            continue;
        }
        for (int face = 1; face <= sidesFor(reach); ++face) {
            ways[static_cast<std::size_t>(face)] += waysPerReach / sidesFor(reach);
        }
    }
    return ways;
}

} // namespace

LightDamage damageOf(const Light& light, const LightTarget& target, const Species& species,
                     const GremlinRules& rules)
{
    const bool isGremlin = species.is(Trait::DividesInWater);
    if (!species.is(Trait::HurtByLight)) {
        return {};
    }
    if (target.isHero) {
        return isGremlin ? damageToHero(light, rules) : LightDamage();
    }
    const bool glows = rules.lightHurts && (isGremlin || rules.lightHurtsOthers);
    const bool feelsFlash = (isGremlin || rules.flashesHurtOthers)
                            && (!target.asleepOrBlind || rules.flashesHurtTheBlind);
    const int flashes = feelsFlash ? 1 : 0;
    switch (light.source) {
    case LightSource::Zap: return {.glow = glows};
    case LightSource::BrokenWand:
        return {.dice = flashes * (1 + light.charges),
                .sides = flashSides,
                .glow = glows && light.withGlow,
                .blinds = true};
    case LightSource::Camera:
        if (rules.camera == GremlinRules::Camera::ByDistance && feelsFlash) {
            return {.dice = 1, .blinds = true, .distance = light.distance};
        }
        return {.dice = flashes,
                .sides = std::min(flashSides, target.hp),
                .offset = rules.camera == GremlinRules::Camera::NeverKills ? -flashes : 0,
                .blinds = true};
    case LightSource::Sunsword: break;
    }
    return {.dice = rules.lightHurts ? 1 : 0,
            .sides = sunswordSides,
            .dust = rules.brightArtifactsKill};
}

std::vector<LightOutcome> outcomesOf(const LightDamage& damage, int hp)
{
    if (damage.dust) {
        return {{0, Cry::None, {1, 1}}};
    }
    const std::vector<std::int64_t> ways =
        damage.distance ? waysAtDistance(*damage.distance, hp) : waysOf(damage.dice, damage.sides);
    const Range glows = damage.glow ? Range{1, glowSides} : Range{};
    std::map<std::pair<int, Cry>, std::int64_t> counts;
    std::int64_t all = 0;
    for (std::size_t total = 0; total < ways.size(); ++total) {
        for (int glow = glows.min; glow <= glows.max && ways[total] > 0; ++glow) {
            const int flash = std::min(damage.most, static_cast<int>(total) + damage.offset);
            // The first light to reach it decides its cry.
            const int first = damage.dice > 0 ? flash : glow;
            const Cry cry = first > hp / 2 ? Cry::Agony : Cry::Pain;
            counts[{std::max(0, hp - flash - glow),
                    damage.isNone() || (damage.distance && flash == 0) ? Cry::None : cry}] +=
                ways[total];
            all = checkedSum(all, ways[total]);
        }
    }
    std::vector<LightOutcome> outcomes;
    outcomes.reserve(counts.size());
    for (const auto& [result, count] : counts) {
        outcomes.push_back({result.first, result.second, {count, all}});
    }
    return outcomes;
}

std::vector<std::pair<int, Fraction>> hpLeftBy(const LightDamage& damage, int hp)
{
    std::map<int, Fraction> merged;
    for (const LightOutcome& outcome : outcomesOf(damage, hp)) {
        merged[outcome.hp] += outcome.odds;
    }
    return {merged.begin(), merged.end()};
}

} // namespace grownups
