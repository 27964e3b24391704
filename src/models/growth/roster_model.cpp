#include "models/growth/roster_model.h"

#include "text/fill.h"
#include "text/species/species_text.h"

namespace grownups {

namespace {

int exampleRows(const Results& results)
{
    return std::holds_alternative<Preview>(results.inputs.selection.subject) ? 1 : 0;
}

} // namespace

RosterModel::RosterModel(const Document& document, QObject* parent)
    : ValueListModel(document.sharedResults(), parent)
{
    connect(&document, &Document::changed, this, [this, &document](Changes changes) {
        if (changes.testFlag(Change::Results)) {
            moveTo(document.sharedResults());
        }
    });
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const RosterLine* line = lineAt(itemAt(index));
    if (line == nullptr) {
        const auto own = static_cast<int>(value().roster.size());
        return own == 0 ? tr("An example") : tr("An example (you have %n)", nullptr, own);
    }
    if (line->timeline.empty()) {
        return text::fill(tr("%1 (not in this game)"),
                          line->name.empty() ? line->startSpecies : line->name);
    }
    const Monster& monster = line->timeline.back().monster;
    const QString name = line->name.empty() ? text::SpeciesText::name(monster, value().game())
                                            : text::toText(line->name);
    if (line->timeline.back().pet && !monster.dead) {
        return text::fill(tr("%1, from my game"), name);
    }
    return monster.dead ? text::fill(tr("%1, dead"), name)
                        : text::fill(tr("%1, level %2"), name, monster.level);
}

std::optional<MonsterId> RosterModel::monsterAt(int row) const
{
    const RosterLine* line = lineAt(row);
    return line != nullptr ? std::optional(line->id) : std::nullopt;
}

int RosterModel::selectedRow() const
{
    const auto* id = std::get_if<MonsterId>(&value().inputs.selection.subject);
    return id == nullptr ? 0
                         : static_cast<int>(std::ranges::find(value().roster, *id, &RosterLine::id)
                                            - value().roster.begin());
}

int RosterModel::countIn(const Results& results) const
{
    return exampleRows(results) + static_cast<int>(results.roster.size());
}

const RosterLine* RosterModel::lineAt(int item) const
{
    const int place = item - exampleRows(value());
    return place < 0 ? nullptr : &value().roster.at(static_cast<std::size_t>(place));
}

} // namespace grownups
