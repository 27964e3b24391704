#include "core/tables/filter.h"

#include "core/body/experience.h"
#include "core/growth/birth.h"

namespace grownups {

namespace {

std::optional<int> figureOf(Measure measure, const Species& species, const GameOverview& overview)
{
    const RuleSet& rules = overview.game.rules;
    switch (measure) {
    case Measure::Cap: {
        const Cap& cap = overview.capOf(species.id);
        return cap.ending == Cap::Ending::Loops ? std::nullopt : std::optional(cap.last.level);
    }
    case Measure::CarryLimit: return verdictOn(BodyQuestion::CarryLimit, species, rules.body).value;
    case Measure::Experience:
        return experienceFor(species, typicalMonster(species, rules).level, rules.body);
    // The others are columns of a species, under the same word.
    default:
        return std::get<int>(fieldOf(species, fromWord<SpeciesField>(wordOf(measure)).value()));
    }
}

} // namespace

bool passes(const Species& species, const SpeciesFilter& filter, const GameOverview& overview,
            const BodySetting& setting)
{

    const auto isYes = [&](BodyQuestion question) {
        return verdictOn(question, species, overview.game.rules.body, setting).isYes();
    };
    const auto isWithin = [&](const Bound& bound) {
        const std::optional<int> figure = figureOf(bound.measure, species, overview);
        return figure && bound.range.contains(*figure);
    };
    return (filter.symbols.empty() || filter.symbols.find(species.symbol) != std::string::npos)
           && (filter.sizes == EnumSet<Size>() || filter.sizes.has(species.size))
           && species.traits.hasAllOf(filter.with) && !species.traits.hasAnyOf(filter.without)
           && std::ranges::all_of(filter.yes.values(), isYes)
           && std::ranges::none_of(filter.no.values(), isYes)
           && std::ranges::all_of(filter.bounds, isWithin);
}

int conditionsIn(const SpeciesFilter& filter)
{
    return static_cast<int>((filter.symbols.empty() ? 0 : 1)
                            + (filter.sizes.values().empty() ? 0 : 1) + filter.with.words().size()
                            + filter.without.words().size() + filter.yes.values().size()
                            + filter.no.values().size() + filter.bounds.size());
}

} // namespace grownups
