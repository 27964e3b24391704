#include "views/growth/inspector/roster_box.h"

#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"

namespace grownups {

using namespace text;

namespace {

ComboItem itemFor(const RosterLine& line, const Game& game)
{
    const QVariant key = QVariant::fromValue(line.id);
    if (line.timeline.empty()) {
        return {fill(RosterBox::tr("%1 (not in this game)"),
                     line.name.empty() ? line.startSpecies : line.name),
                {},
                key};
    }
    const Monster& monster = line.timeline.back().monster;
    const QString name = line.name.empty() ? SpeciesText::name(monster, game) : toText(line.name);
    return {monster.dead ? fill(RosterBox::tr("%1, dead"), name)
                         : fill(RosterBox::tr("%1, level %2"), name, monster.level),
            Glyph::of(game[monster.species]), key};
}

} // namespace

void RosterBox::attach(QComboBox* box, Document& document)
{
    QObject::connect(box, &QComboBox::activated, box, [box, &document](int index) {
        if (const QVariant id = box->itemData(index); id.isValid()) {
            UserActions(document).selectMonster(id.value<MonsterId>());
        }
    });
    follow(document, Change::Results, box, [box, &document] {
        const Results& results = document.results();
        const auto* selected = std::get_if<MonsterId>(&document.view().selection.subject);
        std::vector<ComboItem> items;
        if (selected == nullptr) {
            items.push_back({results.roster.empty() ? tr("Preview")
                                                    : tr("Preview (%n of your own)", nullptr,
                                                         static_cast<int>(results.roster.size()))});
        }
        for (const RosterLine& line : results.roster) {
            items.push_back(itemFor(line, results.game()));
        }
        setItems(box, items, selected != nullptr ? QVariant::fromValue(*selected) : QVariant());
    });
}

} // namespace grownups
