#include "core/growth/caveats.h"

#include "core/growth/growth.h"
#include "core/overloaded.h"

namespace grownups {

namespace {

/// Models `dogfood`.
std::optional<Caveat> whyNoWraithMeal(const Species& species, const GrowthRules& rules)
{
    if (rules.symbolsThatRefuseWraiths.find(species.symbol) != std::string::npos
        || std::ranges::count(rules.refuseWraiths, species.name) > 0) {
        return Caveat::WantsBlood;
    }
    const bool eats =
        species.is(Trait::EatsMeat) || std::ranges::count(rules.alsoEatWraiths, species.name) > 0;
    return eats ? std::nullopt : std::optional(Caveat::EatsNoMeat);
}

} // namespace

std::optional<Caveat> caveatOf(const Monster& monster, const Event& event, const Game& game)
{
    using Result = std::optional<Caveat>;
    const Species& species = game[monster.species];
    const RuleSet& rules = game.rules;
    return std::visit(
        Overloaded{
            [](const event::Kill&) -> Result { return {}; },
            [&](const event::Potion&) -> Result {
                if (rules.growth.thrownPotionsWork) {
                    return {};
                }
                if (species.is(Trait::Animal)) {
                    return Caveat::AnimalDrinksNothing;
                }
                if (species.is(Trait::Mindless)) {
                    return Caveat::MindlessDrinksNothing;
                }
                return species.is(Trait::Handless) ? Caveat::HandlessDrinksNothing : Result();
            },
            [&](const event::Wraith& wraith) -> Result {
                return hasWraithLimit(monster, wraith, rules.growth)
                           ? whyNoWraithMeal(species, rules.growth)
                           : Result();
            },
            [&](const event::Jelly&) -> Result {
                if (!species.magicGrowsInto) {
                    return Caveat::NoUseForJelly;
                }
                return rules.growth.jellyFeedsBees ? Result() : Caveat::GameHasNoJellyGrowth;
            },
        },
        event);
}

} // namespace grownups
