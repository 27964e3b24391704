#include "core/tables/wiki_points.h"

#include "core/growth/growth.h"

namespace grownups {

std::optional<WikiPoint> wikiPointFor(SpeciesId id, const GameOverview& overview)
{
    const Game& game = overview.game;
    const Species& species = game[id];
    if (species.name == "gargoyle" && !species.growsInto) {
        return WikiPoint::Gargoyle;
    }
    if (species.name == "wolf" && !game.bestiary.named("wolf cub")) {
        return WikiPoint::WolfCub;
    }
    if (species.is(Trait::DividesInWater)) {
        return WikiPoint::Division;
    }
    if (const Cap& cap = overview.capOf(id);
        cap.ending == Cap::Ending::Stops && game.rules.growth.hasCeiling()
        && !overview.edits.rules.contains(Rule::HpCeiling) && !game.id.isVariant()
        && !game.rules.growth.ceilingSparesUniques
        && cap.last.maxHp >= game.rules.growth.hpCeiling) {
        return WikiPoint::Ceiling;
    }
    if (species.size >= Size::Huge && !species.is(Trait::Flies)) {
        return WikiPoint::HugeFalls;
    }
    if (species.is(Trait::NoCorpse) && species.weight > 0 && species.is(Trait::Golem)) {
        return WikiPoint::CarryLimit;
    }
    return std::nullopt;
}

} // namespace grownups
