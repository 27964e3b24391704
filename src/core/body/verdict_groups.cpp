#include "core/body/verdict_groups.h"

namespace grownups {

std::vector<VerdictGroup> verdictGroupsOf(std::span<const Species> forms, const BodyRules& rules,
                                          const BodySetting& setting)
{
    using enum BodyQuestion;
    std::vector<VerdictGroup> groups{
        {BodyTopic::Moving, {Squeezes, PassesBars, Falls, Saddle}},
        {BodyTopic::Carrying, {CarryLimit, HeroCarryLimit}},
        {BodyTopic::Fighting, {LargeTarget, Engulfable}},
        {BodyTopic::Armor, {Suit, Shirt, Cloak, MummyWrapping, SoftHat, SlipsOut, BreaksOut}},
        {BodyTopic::Statue, {StatueHoldsSpellbook, StatueFitsContainer}},
    };
    const auto changes = [&](BodyQuestion question) {
        const auto valueFor = [&](const Species& form) {
            return verdictOn(question, form, rules, setting).value;
        };
        return std::ranges::adjacent_find(forms, std::not_equal_to(), valueFor) != forms.end();
    };
    VerdictGroup changing{BodyTopic::Changing, {}};
    for (VerdictGroup& group : groups) {
        std::ranges::copy_if(group.questions, std::back_inserter(changing.questions), changes);
        std::erase_if(group.questions, changes);
    }
    groups.insert(groups.begin(), std::move(changing));
    std::erase_if(groups, [](const VerdictGroup& group) { return group.questions.empty(); });
    return groups;
}

} // namespace grownups
