#include "core/tables/arrangement.h"

namespace grownups {

TableArrangement arrangementOf(TablesTab tab, const ViewState& view)
{
    if (const auto own = view.arrangements.find(tab); own != view.arrangements.end()) {
        return own->second;
    }
    switch (tab) {
    case TablesTab::Caps:
    case TablesTab::Families: return {.hidden = {"wraith_form", "potion_form"}};
    case TablesTab::Species:
        return {.hidden = {"male_name", "female_name", "symbol", "color", "alignment", "nutrition",
                           "fixed_hp", "female_grows_into", "magic_grows_into", "resists",
                           "conveys", "traits"}};
    default: return {};
    }
}

} // namespace grownups
