#include "models/growth/history_model.h"

#include "text/fill.h"
#include "text/growth/event_text.h"
#include "text/tool_tip.h"

namespace grownups {

using text::EventText;

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : ValueListModel(document.sharedResults(), parent)
{
    connect(&document, &Document::changed, this, [this, &document](Changes changes) {
        if (changes.testFlag(Change::Results)) {
            moveTo(document.sharedResults());
        }
    });
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const std::size_t row = historyRowAt(index);
    const HistoryRow& historyRow = value().timeline[row];
    const auto details = [&] { return EventText::details(value(), row).join(u'\n'); };
    const bool gainsLevel =
        historyRow.event && historyRow.monster.level > value().timeline[row - 1].monster.level;
    switch (role) {
    case Qt::DisplayRole:
        return gainsLevel && !changesForm(historyRow.reasons)
                   ? text::fill(tr("Reaches level %1"), historyRow.monster.level)
                   : EventText::headline(value(), row);
    case Qt::ToolTipRole: return text::toolTip(details(), EventText::headline(value(), row));
    case Qt::AccessibleDescriptionRole:
    case DetailsRole: return details();
    case NumberRole: return static_cast<int>(row);
    case ResultRole: return EventText::result(historyRow);
    case MilestoneRole:
        return changesForm(historyRow.reasons) || gainsLevel
               || (historyRow.pet && historyRow.pet->fit == Fit::Overrules)
               || (row > 0 && historyRow.pet
                   && historyRow.pet->formLastSeen != value().timeline[row - 1].pet->formLastSeen);
    case LeftOutRole:
        return historyRow.afterDeath || (historyRow.pet && !historyRow.pet->isCounted());
    default: return {};
    }
}

std::size_t HistoryModel::historyRowAt(const QModelIndex& index) const
{
    return static_cast<std::size_t>(countIn(value()) - 1 - itemAt(index));
}

QModelIndex HistoryModel::indexOfHistoryRow(std::size_t historyRow) const
{
    return index(rowCount() - 1 - static_cast<int>(historyRow));
}

int HistoryModel::countIn(const Results& results) const
{
    return static_cast<int>(results.timeline.size());
}

int HistoryModel::changeAt(const Results& before, const Results& after) const
{
    // A command adds or removes one run of events, which begins where the ids first differ.
    const auto idOf = [](const HistoryRow& historyRow) {
        return historyRow.entry ? historyRow.entry->id : EntryId{};
    };
    const auto shared = std::ranges::mismatch(before.timeline, after.timeline, {}, idOf, idOf).in1
                        - before.timeline.begin();
    return std::min(countIn(before), countIn(after)) - static_cast<int>(shared);
}

} // namespace grownups
