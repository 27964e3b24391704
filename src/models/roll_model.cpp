#include "models/roll_model.h"

#include "text/event_text.h"
#include "text/fill.h"
#include "text/species_text.h"
#include "text/tool_tip.h"

namespace grownups {

using namespace text;

RollModel::RollModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_results(document.sharedResults())
{
    connect(&document, &Document::changed, this, &RollModel::refresh);
}

int RollModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_results->prospect.rolls.size());
}

QVariant RollModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const RollOption& option = optionAt(index);
    const Monster& before = m_results->monster();
    switch (role) {
    case Qt::DisplayRole: return EventText::roll(option);
    case Qt::ToolTipRole:
        return toolTip(preview(option) + u'\n' + tr("Click to choose this roll."));
    case Qt::AccessibleDescriptionRole: return preview(option);
    case FacesRole: return EventText::faces(option);
    case ResultRole: return EventText::rollResult(option, before);
    case OddsRole: return toText(option.odds);
    case AdvancesRole:
        return option.result.level != before.level || option.result.species != before.species;
    default: return {};
    }
}

const RollOption& RollModel::optionAt(const QModelIndex& index) const
{
    return m_results->prospect.rolls.at(static_cast<std::size_t>(index.row()));
}

QString RollModel::preview(const RollOption& option) const
{
    const Monster& after = option.result;
    const QString form = SpeciesText::withArticle(m_results->world()[after.species], after.sex);
    return after.dead ? fill(tr("Chance %1: it dies, as %2 is genocided."), option.odds, form)
                      : fill(tr("Chance %1: %2 of level %3, with %4 max HP."), option.odds, form,
                             after.level, after.maxHp);
}

void RollModel::refresh()
{
    const std::shared_ptr<const Results> next = m_document.sharedResults();
    const int before = rowCount();
    const int after = static_cast<int>(next->prospect.rolls.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_results = next;
        endInsertRows();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_results = next;
        endRemoveRows();
    } else {
        m_results = next;
    }
    if (after > 0) {
        Q_EMIT dataChanged(index(0), index(after - 1));
    }
}

} // namespace grownups
