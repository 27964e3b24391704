#include "core/growth/growth.h"

namespace grownups {
namespace {

/// One event in progress.
class Growth
{
public:
    Growth(const Monster& monster, const Game& game, Dice& dice, Reasons* reasons)
        : m_monster(monster), m_game(game), m_dice(dice), m_reasons(reasons)
    {
    }

    const Monster& result() const { return m_monster; }

    void operator()(const event::Kill& kill)
    {
        const Threshold threshold = thresholdOf(m_monster, m_game);
        const int face = m_dice.roll(Die::Gain, kill.victim.level + 1);
        const int gain = std::max(0, std::min(face, threshold.value + 1 - m_monster.maxHp));
        explain(reason::KillRoll{kill.victim.level, face});
        explain(reason::Gain{face, threshold, raise(m_monster.maxHp, gain)});
        if (gain > 0) {
            const int healingFace = m_dice.roll(Die::Healing, gain);
            explain(reason::Healing{gain, healingFace, raise(m_monster.hp, healingFace - 1)});
        }
        if (m_monster.maxHp <= threshold.value) {
            explain(reason::ThresholdHolds{m_monster.maxHp, threshold.value});
            return;
        }
        explain(reason::ThresholdPassed{m_monster.maxHp, threshold.value});
        levelUp(GainSource::Kill, threshold.value);
    }

    void operator()(const event::Potion& /*potion*/) { gainByMagic(); }

    /// The pet's limit is in `dog_eat`.
    void operator()(const event::Wraith& wraith)
    {
        const int base = species().baseLevel;
        if (wraith.petLimit && m_monster.level >= base + rules().wraithHeadroom) {
            explain(reason::WraithLimitReached{m_monster.level, base, rules().wraithHeadroom});
            return;
        }
        gainByMagic();
    }

    /// Models `bee_eat_jelly`.
    void operator()(const event::Jelly& /*jelly*/)
    {
        const NextForm form = species().magicGrowsInto;
        if (!form) {
            explain(reason::JellyUseless{});
            return;
        }
        if (const int missing = m_game[*form].baseLevel - 1 - m_monster.level; missing > 0) {
            explain(reason::JellyRaisesLevel{*form, raise(m_monster.level, missing)});
        }
        gainByMagic();
    }

private:
    const Species& species() const { return m_game[m_monster.species]; }

    const GrowthRules& rules() const { return m_game.rules.growth; }

    static reason::Change raise(int& value, int amount)
    {
        value += amount;
        return {value - amount, value};
    }

    void explain(const Reason& reason)
    {
        if (m_reasons != nullptr) {
            m_reasons->push_back(reason);
        }
    }

    void gainByMagic()
    {
        const int bonusSides = rules().magicBonusSides;
        const int face = m_dice.roll(Die::Gain, rules().magicDieSides);
        const int bonus = bonusSides > 0 ? m_dice.roll(Die::Bonus, bonusSides) : 0;
        m_monster.hp += face + bonus;
        explain(reason::MagicRoll{face, rules().magicDieSides, bonus, bonusSides,
                                  raise(m_monster.maxHp, face + bonus)});
        levelUp(GainSource::Magic, 0);
    }

    void levelUp(GainSource source, int threshold)
    {
        const LevelLimit limit = levelLimitOf(m_monster, source, m_game);
        const std::optional<Successor> next = successorOf(species(), m_monster.sex, source);
        const int level = m_monster.level + 1;

        if (next && level >= m_game[next->form].baseLevel) {
            reach(level);
            become(*next);
        } else if (level > limit.value) {
            explain(reason::HeldAtLimit{limit, m_monster.level});
            if (m_monster.maxHp == threshold + 1) {
                explain(reason::HpTakenBack{--m_monster.maxHp});
            }
        } else {
            reach(level);
            if (next) {
                explain(reason::NextFormAhead{next->form});
            }
        }

        if (m_monster.maxHp > rules().hpCeiling && !m_monster.dead) {
            explain(reason::HpCeiling{raise(m_monster.maxHp, rules().hpCeiling - m_monster.maxHp)});
        }
        m_monster.hp = std::min(m_monster.hp, m_monster.maxHp);
    }

    void reach(int level)
    {
        if (level > levelRange.max) {
            explain(reason::HeldAtTopLevel{});
            return;
        }
        m_monster.level = level;
        explain(reason::LevelGained{level});
    }

    void become(const Successor& next)
    {
        m_monster.species = next.form;
        explain(reason::FormChanged{next.form, next.condition});
        if (m_game.genocided.contains(next.form)) {
            m_monster.dead = true;
            explain(reason::FormGenocided{next.form});
            return;
        }
        if (!rules().formsFixSex) {
            return;
        }
        Sex sex = m_monster.sex;
        if (species().is(Trait::AlwaysMale)) {
            sex = Sex::Male;
        } else if (species().is(Trait::AlwaysFemale)) {
            sex = Sex::Female;
        }
        if (sex != m_monster.sex) {
            m_monster.sex = sex;
            explain(reason::SexChanged{sex});
        }
    }

    Monster m_monster;
    const Game& m_game;
    Dice& m_dice;
    Reasons* m_reasons;
};

} // namespace

/// Models `little_to_big`.
std::optional<Successor> successorOf(const Species& species, Sex sex, GainSource source)
{
    if (source == GainSource::Magic && species.magicGrowsInto) {
        return Successor{*species.magicGrowsInto, Condition::Magic};
    }
    if (sex == Sex::Female && species.femaleGrowsInto) {
        return Successor{*species.femaleGrowsInto, Condition::Female};
    }
    if (species.growsInto) {
        return Successor{*species.growsInto, Condition::Always};
    }
    return std::nullopt;
}

Threshold thresholdOf(const Monster& monster, const Game& game)
{
    using enum Threshold::Basis;
    const GrowthRules& rules = game.rules.growth;
    const Species& species = game[monster.species];
    if (monster.level == 0) {
        return {rules.levelZeroThreshold, LevelZero, 0};
    }
    if (species.is(Trait::Golem)) {
        return {monster.maxHp / 10 * 10 + 9, Golem, monster.level};
    }
    if (monster.onHomePlane && species.is(Trait::HasHomePlane)) {
        return {rules.hpPerLevelOnHomePlane * monster.level, HomePlane, monster.level};
    }
    return {rules.hpPerLevel * monster.level, Ordinary, monster.level};
}

LevelLimit levelLimitOf(const Monster& monster, GainSource source, const Game& game)
{
    using Basis = LevelLimit::Basis;
    const Species& species = game[monster.species];
    const int base = species.baseLevel;

    const GrowthRules& rules = game.rules.growth;
    LevelLimit limit{rules.plainCapOf(base), Basis::BaseLevel, base, rules.capRatio()};
    if (source == GainSource::Magic) {
        limit.value = rules.highestLevelLimit + 1;
    } else if (const auto next = successorOf(species, monster.sex, source);
               next && game[next->form].baseLevel > limit.value) {
        limit = {game[next->form].baseLevel, Basis::NextForm, base};
    }

    if (species.is(Trait::PlayerMonster)) {
        return {rules.playerMonsterLevelLimit, Basis::PlayerMonster, base};
    }
    if (limit.value < rules.lowestLevelLimit) {
        return {rules.lowestLevelLimit, Basis::Lowest, base};
    }
    if (limit.value <= rules.highestLevelLimit) {
        return limit;
    }
    if (base > highestOrdinaryLevel) {
        return {rules.highestLevelLimit + 1, Basis::HighestForGreat, base};
    }
    return {rules.highestLevelLimit, Basis::Highest, base};
}

Monster play(const Monster& monster, const Event& event, const Game& game, Dice& dice,
             Reasons* reasons)
{
    Growth growth(monster, game, dice, reasons);
    if (!monster.dead) {
        std::visit(growth, event);
    }
    return growth.result();
}

} // namespace grownups
