#include "core/gremlins/colony.h"

#include "core/growth/growth.h"
#include "core/growth/strategies/hit_dice.h"

#include <utility>

namespace grownups {

namespace {

/// Each kind of chance has its own luck, so that moving one slider leaves the others' dice alone.
enum class Chance : std::uint8_t { Water, Prey, Light };

Random luckFor(Random colony, int turn, Chance chance)
{
    return colony.fork(static_cast<std::uint64_t>(turn) * 4 + static_cast<std::uint64_t>(chance));
}

} // namespace

Colony::Colony(GremlinSetup setup, const ColonyInputs& inputs, Random luck)
    : m_setup(std::move(setup)), m_inputs(inputs), m_luck(luck), m_fountains(inputs.fountains)
{
    if (liquidOf(m_setup.species()) == Liquid::Lava) {
        m_fountains = 0;
    }
    Monster founder = typicalMonster(m_setup.species(), m_setup.game->rules);
    founder.maxHp = inputs.maxHp;
    founder.hp = std::min(inputs.hp, inputs.maxHp);
    while (m_everBorn < inputs.founders) {
        m_living.push_back(m_tree.size());
        m_tree.push_back({.monster = founder, .number = ++m_everBorn});
    }
    shine();
}

void Colony::step()
{
    ++m_turn;
    m_news = {};
    const Random water = luckFor(m_luck, m_turn, Chance::Water);
    const Random prey = luckFor(m_luck, m_turn, Chance::Prey);
    const int movers = population();
    int freeFountains = m_fountains;
    for (int mover = 0; mover < movers; ++mover) {
        const auto place = static_cast<std::size_t>(mover);
        Member& gremlin = m_tree[m_living[place]];
        const auto number = static_cast<std::uint64_t>(gremlin.number);
        if (m_inputs.healing > 0) {
            heal(gremlin.monster, m_turn, m_inputs.healing, *m_setup.game);
        }
        if (m_inputs.preyPercent > 0) {
            hunt(gremlin.monster, prey.fork(number));
        }
        const bool full = population() - m_news.deaths >= floorCapacity;
        if (gremlin.monster.dead || ((gremlin.monster.hp <= 1 || full) && freeFountains == 0)) {
            continue;
        }

        Random luck = water.fork(number);
        const bool inPool = luck.roll(percentRange.max) <= m_inputs.poolPercent;
        const bool onFountain = luck.roll(movers - mover) <= freeFountains && !inPool;
        freeFountains -= onFountain ? 1 : 0;
        const bool divides =
            (inPool || onFountain) && luck.uniform() < oddsInWater.toDouble() && divide(place);
        if (divides && onFountain && luck.uniform() < oddsOfDryingUp.toDouble()) {
            --m_fountains;
            ++m_news.dried;
        }
    }
    shine();
}

void Colony::hunt(Monster& monster, Random luck)
{
    if (luck.roll(percentRange.max) > m_inputs.preyPercent) {
        return;
    }
    RandomDice dice(luck);
    const Monster after = play(monster, event::Kill{m_inputs.preyLevel}, *m_setup.game, dice);
    ++m_news.kills;
    m_news.levels += after.level > monster.level ? 1 : 0;
    m_news.deaths += after.dead ? 1 : 0;
    monster = after;
}

bool Colony::divide(std::size_t place)
{
    const std::size_t old = m_living[place];
    const Monster& monster = m_tree[old].monster;
    if (obstacleToDivision((*m_setup.game)[monster.species], {monster.hp, monster.maxHp},
                           m_inputs.extinct)) {
        return false;
    }
    if (population() - m_news.deaths >= floorCapacity || m_everBorn >= mostEverBorn) {

        return false;
    }
    const Division division = halve({monster.hp, monster.maxHp});
    Member next = m_tree[old];
    next.began = m_turn;
    next.parent = old;
    m_tree[old].children = m_living[place] = m_tree.size();
    for (const Health& health : {division.parent, division.clone}) {
        next.monster.hp = health.hp;
        next.monster.maxHp = health.maxHp;
        m_tree.push_back(next);
    }
    m_tree.back().number = ++m_everBorn;
    m_tree.back().isClone = true;
    m_living.push_back(m_tree.size() - 1);
    ++m_news.divisions;
    return true;
}

void Colony::shine()
{
    Random luck = luckFor(m_luck, m_turn, Chance::Light);
    for (const CrowdLight& light : m_inputs.lights) {
        if (light.turn != m_turn) {
            continue;
        }
        const Random ofLight(luck.next());
        for (const std::size_t place : m_living) {
            Member& gremlin = m_tree[place];
            if (gremlin.monster.dead) {
                continue;
            }
            hurt(gremlin, {light.source, light.charges},
                 ofLight.fork(static_cast<std::uint64_t>(gremlin.number)));
            if (strikesOnlyOne(light.source) && !light.strikesEach) {
                break;
            }
        }
    }
    if (m_news.deaths > 0) {
        std::erase_if(m_living, [this](std::size_t place) { return m_tree[place].monster.dead; });
    }
}

void Colony::hurt(Member& gremlin, const Light& light, Random luck)
{
    Monster& monster = gremlin.monster;
    const LightDamage damage = damageOf(light, {monster.hp, gremlin.blind},
                                        (*m_setup.game)[monster.species], m_setup.rules());
    const std::vector<LightOutcome> outcomes = outcomesOf(damage, monster.hp);
    const int left = outcomes[pick(outcomes, luck)].hp;
    m_news.hurtByLight += std::exchange(monster.hp, left) > left ? 1 : 0;
    monster.dead = monster.hp == 0;
    gremlin.blind = gremlin.blind || damage.blinds;
    m_news.deaths += monster.dead ? 1 : 0;
}

Fraction healingOf(const Monster& monster, int times, const Game& game)
{
    const Species& species = game[monster.species];
    Fraction rate(species.is(Trait::Regenerates) ? 1 : 0, 1);
    switch (game.rules.gremlins.healing) {
    case GremlinRules::Healing::Slow:
        return rate.isZero() ? Fraction(times, turnsPerHealing) : rate;
    case GremlinRules::Healing::ByLevel:
        return rate += Fraction(std::int64_t{times} * (3 * monster.level + 27), 100);
    case GremlinRules::Healing::ByHitDie: break;
    }
    return rate += Fraction(std::int64_t{times}
                                * std::max(1, hitDieOf(species, game.rules) * monster.level / 8),
                            90);
}

void heal(Monster& monster, int turn, int times, const Game& game)
{
    if (monster.hp < monster.maxHp) {
        const Fraction rate = healingOf(monster, times, game);
        const auto healedBy = [&rate](std::int64_t turns) {
            return turns * rate.numerator() / rate.denominator();
        };
        monster.hp = std::min(monster.maxHp,
                              monster.hp + static_cast<int>(healedBy(turn) - healedBy(turn - 1)));
    }
}

Random luckOfColony(std::uint32_t seed, int number)
{
    // Later colonies fork from the first, with keys that no turn reaches.
    const Random first = luckFrom(seed, Luck::Colony);
    return number == 0 ? first : first.fork(static_cast<std::uint64_t>(number) << 32U);
}

} // namespace grownups
