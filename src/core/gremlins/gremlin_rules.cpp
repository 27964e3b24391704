#include "core/gremlins/gremlin_rules.h"

namespace grownups {

const GremlinRules& rulesOf(GremlinVariant variant)
{
    static constexpr std::array<GremlinRules, enumCount<GremlinVariant>> rules{{
        {.camera = GremlinRules::Camera::NotModelled,
         .theft = GremlinRules::Theft::AnyAcquired,
         .theftNeedsNight = false,
         .spoils = GremlinRules::Spoils::Everything},
        {.brightArtifactsKill = true, .theft = GremlinRules::Theft::TenPlacesTimed},
        {.brightArtifactsKill = true, .unchecked = true},
        {.brightArtifactsKill = true, .unchecked = true},
    }};
    return rules.at(indexOf(variant));
}

std::string_view titleOf(GremlinVariant variant)
{
    return std::to_array<std::string_view>({"FIQHack", "dNetHack", "notdNetHack", "notnotdNetHack"})
        .at(indexOf(variant));
}

} // namespace grownups
