#include "models/history_model.h"

#include "text/event_text.h"
#include "text/tool_tip.h"

namespace grownups {

using text::EventText;

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_results(document.sharedResults())
{
    connect(&document, &Document::changed, this, &HistoryModel::refresh);
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_results->timeline.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const std::size_t row = momentAt(index);
    const Moment& moment = m_results->timeline.at(row);
    const auto details = [&] { return EventText::details(*m_results, row).join(u'\n'); };
    switch (role) {
    case Qt::DisplayRole: return EventText::headline(*m_results, row);
    case Qt::ToolTipRole: return text::toolTip(details(), EventText::headline(*m_results, row));
    case Qt::AccessibleDescriptionRole:
    case DetailsRole: return details();
    case NumberRole: return static_cast<int>(row);
    case ResultRole: return EventText::result(moment);
    case MilestoneRole: return changesForm(moment.reasons);
    case AfterDeathRole: return moment.afterDeath;
    default: return {};
    }
}

std::size_t HistoryModel::momentAt(const QModelIndex& index) const
{
    return static_cast<std::size_t>(rowCount() - 1 - index.row());
}

QModelIndex HistoryModel::indexOfMoment(std::size_t moment) const
{
    return index(rowCount() - 1 - static_cast<int>(moment));
}

void HistoryModel::refresh()
{
    const std::shared_ptr<const Results> next = m_document.sharedResults();
    const Timeline& before = m_results->timeline;
    const Timeline& after = next->timeline;
    const int growth = static_cast<int>(after.size()) - rowCount();

    // A command adds or removes one run of rows, which begins where the ids first differ.
    const auto idOf = [](const Moment& moment) {
        return moment.entry ? moment.entry->id : EntryId{};
    };
    const auto shared = std::ranges::mismatch(before, after, {}, idOf, idOf).in1 - before.begin();
    const int first = static_cast<int>(std::min(std::ssize(before), std::ssize(after)) - shared);
    if (growth > 0) {
        beginInsertRows({}, first, first + growth - 1);
        m_results = next;
        endInsertRows();
    } else if (growth < 0) {
        beginRemoveRows({}, first, first - growth - 1);
        m_results = next;
        endRemoveRows();
    } else {
        m_results = next;
    }
    Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

} // namespace grownups
