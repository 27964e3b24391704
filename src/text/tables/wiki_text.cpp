#include "text/tables/wiki_text.h"

#include "text/fill.h"

namespace grownups::text {

WikiText::Entry WikiText::entry(WikiPoint point)
{
    switch (point) {
    case WikiPoint::WolfCub:
        return {tr("Lists a wolf cub."),
                tr("NetHack has no wolf cub. Only the winter wolf has a cub.")};
    case WikiPoint::Gargoyle:
        return {tr("Has gargoyles gaining wings."),
                tr("NetHack's gargoyle never becomes a winged gargoyle.")};
    case WikiPoint::Cap:
        return {tr("Can be read as 3/2 of the next form's base."),
                tr("The limit is 3/2 of its own base, or the next form's base itself if that is "
                   "higher.")};
    case WikiPoint::Ceiling:
        return {tr("Mentions no ceiling."), tr("Each level-up cuts maximum HP to 400.")};
    case WikiPoint::SurplusHp:
        return {tr("Leaves out monsters with HP to spare."),
                tr("One that is already past its threshold gains a level from any kill.")};
    case WikiPoint::WraithLimit:
        return {tr("Sets wraith corpses no limit."),
                tr("A pet gains from wraith corpses only up to its base level + 15.")};
    case WikiPoint::HugeFalls:
        return {tr("Drops huge monsters through holes."),
                tr("Outside Sokoban, huge monsters fall through neither holes nor trap doors.")};
    case WikiPoint::Cloak:
        return {tr("Asks only that a cloak's wearer be medium or less."),
                tr("Tiny and handless monsters wear no cloak, and a medium one must fit a suit.")};
    case WikiPoint::CarryLimit:
        return {tr("Goes by size for forms without a corpse."),
                tr("Size sets the carry limit only at a weight of 0, corpse or not.")};
    case WikiPoint::Division:
        return {tr("Goes by maximum HP, and ignores extinction."),
                tr("A gremlin's division needs current HP above 1, and stops at extinction.")};
    case WikiPoint::OddHp:
        return {tr("Makes the two halves alike."),
                tr("When a gremlin with odd HP divides, the parent keeps the extra point.")};
    case WikiPoint::SeeksWater:
        return {tr("Has gremlins heading for water."),
                tr("Nothing in NetHack, SLASH'EM or Hack'EM draws gremlins to water.")};
    case WikiPoint::Vapor:
        return {tr("Lets vapor divide any gremlin."),
                tr("Vapor divides only a hero in gremlin form.")};
    case WikiPoint::Sunsword:
        return {tr("Scares gremlins throughout Sunsword's light."),
                tr("Only gremlins next to Sunsword's wielder flee from it.")};
    case WikiPoint::Camera:
        return {tr("Gives a camera d4."), tr("A camera does a gremlin at most d4 in 5.0.0. Before "
                                             "that it does 0 to 3, and never kills.")};
    case WikiPoint::ManyAttacks:
        return {tr("Wants many attacks, to kill clones before they hit back."),
                tr("A monster answers only a hit that it survives, so a gremlin with 1 HP hardly "
                   "ever does. More attacks only save time.")};
    case WikiPoint::FrailLegion:
        return {tr("Calls tame clones with 1 HP too frail, even polymorphed."),
                tr("From 3.6.7 on, a polymorphed clone takes its new form with full, newly rolled "
                   "HP.")};
    case WikiPoint::GremlinExperience: break;
    }
    return {tr("Values a gremlin at 61 points."),
            tr("A gremlin is worth 61 points only in 3.4.3 and SLASH'EM. Later it is 36.")};
}

Table WikiText::table()
{
    Table table{.columns = {{QStringLiteral("wiki"), tr("What the wiki does")},
                            {QStringLiteral("game"), tr("What the games do")}}};
    for (int index = 0; index < wikiPointCount; ++index) {
        const auto [wiki, game] = entry(static_cast<WikiPoint>(index));
        table.rows.push_back({wiki, game});
    }
    return table;
}

QString WikiText::hint(SpeciesId id, const GameOverview& overview)
{
    const std::optional<WikiPoint> point = wikiPointFor(id, overview);
    return point ? fill(tr("Unlike the wiki: %1"), entry(*point).game) : QString();
}

} // namespace grownups::text
