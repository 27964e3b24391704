#include "core/growth/caveats.h"

#include "core/overloaded.h"

namespace grownups {

std::optional<Caveat> caveatOf(const Species& species, const Event& event, const RuleSet& rules)
{
    using Result = std::optional<Caveat>;
    return std::visit(Overloaded{
                          [](const event::Kill&) -> Result { return {}; },
                          [&](const event::Potion&) -> Result {
                              if (species.is(Trait::Animal)) {
                                  return Caveat::AnimalDrinksNothing;
                              }
                              if (species.is(Trait::Mindless)) {
                                  return Caveat::MindlessDrinksNothing;
                              }
                              return species.is(Trait::Handless) ? Caveat::HandlessDrinksNothing
                                                                 : Result();
                          },
                          [&](const event::Wraith& wraith) -> Result {
                              return wraith.petLimit && !species.is(Trait::EatsMeat)
                                         ? Caveat::EatsNoMeat
                                         : Result();
                          },
                          [&](const event::Jelly&) -> Result {
                              if (!species.magicGrowsInto) {
                                  return Caveat::NoUseForJelly;
                              }
                              return rules.jellyFeedsBees ? Result() : Caveat::GameHasNoJellyGrowth;
                          },
                      },
                      event);
}

} // namespace grownups
