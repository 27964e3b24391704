#include "text/games/rule_words.h"

#include "text/fill.h"
#include "text/species/labels.h"

namespace grownups::text {

RuleWords RuleWords::of(Rule rule)
{
    // The rules that go by size stand in the order of the sizes.
    const auto sizeFrom = [rule](Rule first) {
        return text::label(static_cast<Size>(indexOf(rule) - indexOf(first)));
    };
    switch (rule) {
    case Rule::HpPerLevel:
        return {tr("HP for each level"),
                tr("A monster gains a level when its maximum HP passes this times its level.")};
    case Rule::HpPerLevelOnHomePlane:
        return {
            tr("The same for an elemental at home"),
            tr("It takes the place of the HP for each level, for an elemental on its own plane.")};
    case Rule::LevelZeroThreshold:
        return {tr("HP to pass at level 0"),
                tr("A monster of level 0 gains a level when its maximum HP passes this.")};
    case Rule::WorthDie:
        return {tr("Sides of the dice for a victim's worth"),
                tr("A kill counts if the victim's level plus two such dice is above the monster's "
                   "own level.")};
    case Rule::LargeDiceGainMore:
        return {tr("Big monsters gain more a kill"),
                tr("A monster whose hit die has more than 10 sides gains 2 HP or more from a kill, "
                   "in place of 1.")};
    case Rule::BeastMasteryHelps:
        return {tr("Beast Mastery speeds up the weak"),
                tr("The hero's skill multiplies the gain of a monster that is more than one hit "
                   "die below its threshold.")};
    case Rule::LevelZeroNeed:
        return {tr("HP needed above par at level 0"),
                tr("At every other level, the need is the step that par takes to the next.")};
    case Rule::EarlyStepFactor:
        return {tr("Par's pace at early levels"),
                tr("Par is the HP that a species is expected to have. Each early level adds its "
                   "rate times half of this.")};
    case Rule::MiddleStepFactor:
        return {tr("Par's pace at middle levels"),
                tr("Each middle level adds the species' rate times half of this to par. A late "
                   "level adds half the rate.")};
    case Rule::FirstMiddleLevel:
        return {tr("First middle level"), tr("From this level on, par rises at the middle pace.")};
    case Rule::FirstLateLevel:
        return {tr("First late level"), tr("From this level on, par rises at its slowest.")};
    case Rule::UntamedGrowOnEveryKill:
        return {tr("The untamed grow on every kill"),
                tr("A monster that is not tame gains a level from every kill, and its next form "
                   "with every level.")};
    case Rule::CapPercent:
        return {tr("Cap, in percent of the base level"),
                tr("Kills raise a form up to this share of its base level.")};
    case Rule::LowestCap: return {tr("Lowest cap"), tr("A cap below this is raised to it.")};
    case Rule::HighestCap:
        return {tr("Highest cap"),
                tr("A cap above this is lowered to it. Newborns are no higher either.")};
    case Rule::PlayerMonsterCap:
        return {tr("Cap of player monsters"), tr("Monsters with a hero's role, such as a valkyrie, "
                                                 "have this cap whatever their base level.")};
    case Rule::LastGrowingLevel:
        return {tr("Last level that still grows"),
                tr("Neither kills nor magic change a monster that is above this level.")};
    case Rule::ParCeilingPercent:
        return {tr("HP at the cap, in percent of par"),
                tr("At its cap a monster gains HP only up to this share of a par that is worked "
                   "out with its species' ceiling rate.")};
    case Rule::HpCeiling:
        return {tr("Ceiling on maximum HP"), tr("Each level-up cuts maximum HP down to this.")};
    case Rule::CeilingSparesUniques:
        return {tr("Unique monsters have no ceiling"),
                tr("The ceiling does not cut the HP of a monster of which there is only one.")};
    case Rule::FormsFixSex:
        return {tr("A new form can change its sex"),
                tr("A form that is always male or always female gives the monster that sex.")};
    case Rule::FormsBarSex:
        return {tr("Some forms need the right sex"),
                tr("A female cannot grow into a form that is always male, nor a male into one that "
                   "is always female.")};
    case Rule::PetBoldness:
        return {tr("Levels above its own that a pet attacks"),
                tr("An unhurt pet leaves stronger monsters alone.")};
    case Rule::MagicDie:
        return {tr("Sides of the magic die"), tr("A potion of gain level or a wraith corpse gives "
                                                 "a level, and one roll of this die in HP.")};
    case Rule::MagicBonusDie:
        return {tr("Sides of a second magic die"),
                tr("Its roll is added to the first. With 0 there is none.")};
    case Rule::MagicCap:
        return {tr("Highest level by magic"),
                tr("Potions and wraith corpses give no level above this.")};
    case Rule::WraithHeadroom:
        return {tr("Wraith limit, above the base level"),
                tr("A pet gains from wraith corpses until it is this far above its base level.")};
    case Rule::JellyFeedsBees:
        return {tr("Royal jelly makes a queen bee"),
                tr("Royal jelly gives a species the form that it can take only by magic.")};
    case Rule::ThrownPotionsWork:
        return {tr("Thrown potions work on anyone"),
                tr("So even an animal, which drinks none, can gain levels from potions.")};
    case Rule::HeroLevelCounts:
        return {tr("The hero's level raises newborns"),
                tr("A newborn gets a level for each 4 by which the hero's level is above its base "
                   "level.")};
    case Rule::LevelZeroDie:
        return {tr("Sides of the die at level 0"),
                tr("A newborn of level 0 rolls this one die for its HP.")};
    case Rule::PerLevelBonusDie:
        return {tr("Sides of an extra die at birth"),
                tr("Its roll, times the level, is added to the HP of a newborn. With 0 there is "
                   "none.")};
    case Rule::AllOnesGetBonus:
        return {tr("The lowest roll gets 1 more HP"),
                tr("A newborn whose dice all show 1 gets one more HP.")};
    case Rule::HomePlaneFactor:
        return {tr("An elemental's HP at home, times"),
                tr("On its own plane an elemental has this many times the HP.")};
    case Rule::RiderDice:
        return {tr("A Rider's dice"), tr("Death, Famine and Pestilence are born with this many "
                                         "dice of 8 sides, whatever their level.")};
    case Rule::RiderBonusHp:
        return {tr("A Rider's extra HP"),
                tr("It is added to the dice of Death, Famine and Pestilence.")};
    case Rule::DemonLordBonusHp:
        return {tr("A demon lord's extra HP"),
                tr("For one whose base level stands for its HP. Each 4 are a level at birth too.")};
    case Rule::DemonPrinceBonusHp:
        return {tr("A demon prince's extra HP"),
                tr("For one whose base level stands for its HP. Each 4 are a level at birth too.")};
    case Rule::QuestLeaderHp:
        return {tr("A quest leader's HP"), tr("A die of 30 sides is added to it. With 0, a leader "
                                              "is born like any other monster.")};
    case Rule::HealerBonus:
        return {tr("Healer's bonus"),
                tr("For a Healer's pets: 1, 2 or 5 for basic, skilled or expert Beast Mastery "
                   "(doubled by wielding Clarent), and as much again for healing spells. It raises "
                   "the cap, and makes weaker victims count.")};
    case Rule::BeastMastery:
        return {tr("Beast Mastery"), tr("The hero's skill. It multiplies the gain of a monster "
                                        "that is far below its threshold by 1 to 4.")};
    case Rule::Insight:
        return {tr("Insight"),
                tr("The hero's Insight. For a few species it is the cap, kept within 5 and 45.")};
    case Rule::OneCredit:
        return {tr("Kills give one credit, not two"),
                tr("So it is with missiles, rays and wands, and with blows of fire, cold, shock, "
                   "sleep, acid or poison.")};
    case Rule::Untamed:
        return {tr("No monster is a pet"),
                tr("The map, the tables and new examples are then of monsters that are not tame.")};
    case Rule::HitDieTiny:
    case Rule::HitDieSmall:
    case Rule::HitDieMedium:
    case Rule::HitDieLarge:
    case Rule::HitDieHuge:
    case Rule::HitDieGigantic:
        return {
            fill(tr("Hit die, if %1"), sizeFrom(Rule::HitDieTiny)),
            tr("The sides of the die that a newborn of this size rolls for each of its levels.")};
    case Rule::HitDieSpreadTiny:
    case Rule::HitDieSpreadSmall:
    case Rule::HitDieSpreadMedium:
    case Rule::HitDieSpreadLarge:
    case Rule::HitDieSpreadHuge:
    case Rule::HitDieSpreadGigantic: break;
    }
    return {fill(tr("Extra sides, if %1"), sizeFrom(Rule::HitDieSpreadTiny)),
            tr("Each newborn's hit die has up to this many more sides, by chance.")};
}

QString RuleWords::heading(RuleGroup group)
{
    return std::array{tr("Gaining a level"),
                      tr("Where growth stops"),
                      tr("Potions and wraiths"),
                      tr("Hit dice"),
                      tr("Birth"),
                      tr("The hero and the fights")}
        .at(static_cast<std::size_t>(group));
}

} // namespace grownups::text
