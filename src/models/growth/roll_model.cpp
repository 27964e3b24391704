#include "models/growth/roll_model.h"

#include "document/growth/growth_values.h"
#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"

namespace grownups {

using namespace text;

RollModel::RollModel(const Document& document, QObject* parent)
    : ValueListModel(document.growth().nextEvent.current(), parent)
{
    connect(&document, &Document::changed, this, [this, &document] {
        if (const auto next = document.growth().nextEvent.current(); next.get() != &value()) {
            moveTo(next);
        }
    });
}

int RollModel::countIn(const NextEventPreview& event) const
{
    return static_cast<int>(event.rolls.size());
}

QVariant RollModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const RollOption& option = optionAt(index);
    const Monster& before = value().before;
    switch (role) {
    case Qt::DisplayRole: return EventText::roll(option);
    case Qt::ToolTipRole:
        return toolTip(preview(option) + u'\n' + tr("Click to choose this roll."));
    case Qt::AccessibleDescriptionRole: return preview(option);

    case ResultRole: return EventText::rollResult(option, before);
    case OddsRole: return option.odds.isCertain() ? tr("certain") : toText(option.odds);
    case AdvancesRole:
        return option.result.level != before.level || option.result.species != before.species;
    default: return {};
    }
}

const RollOption& RollModel::optionAt(const QModelIndex& index) const
{
    return value().rolls.at(static_cast<std::size_t>(itemAt(index)));
}

QString RollModel::preview(const RollOption& option) const
{
    const Monster& after = option.result;
    const QString form = SpeciesText::withArticle(value().overview->game[after.species], after.sex);
    return after.dead ? fill(tr("Chance %1: it dies on becoming %2, a species that is wiped out."),
                             option.odds, form)
                      : fill(tr("Chance %1: %2 of level %3, with %4 max HP."), option.odds, form,
                             after.level, after.maxHp);
}

} // namespace grownups
