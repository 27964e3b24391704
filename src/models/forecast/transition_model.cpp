#include "models/forecast/transition_model.h"

#include "text/figures.h"
#include "text/fill.h"

namespace grownups {

void TransitionModel::setWindow(ChainWindow window)
{
    if (window.states.size() != m_window.states.size()) {
        beginResetModel();
        m_window = std::move(window);
        endResetModel();
        return;
    }
    m_window = std::move(window);
    const int last = rowCount() - 1;
    Q_EMIT dataChanged(index(0, 0), index(last, sumColumn()));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, sumColumn());
    Q_EMIT headerDataChanged(Qt::Vertical, 0, last);
}

void TransitionModel::hideOwnRow(bool hidden)
{
    m_hidesOwnRow = hidden;
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, sumColumn()));
    }
}

QString TransitionModel::nameOf(int state) const
{
    const Monster& monster = stateAt(state).monster;
    return monster.dead ? tr("dead")
                        : text::fill(tr("Level %1, %2 HP"), monster.level, monster.maxHp);
}

int TransitionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_window.states.size());
}

int TransitionModel::columnCount(const QModelIndex& parent) const
{
    return rowCount(parent) > 0 ? sumColumn() + 1 : 0;
}

QVariant TransitionModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    if (isHidden(index.row())) {
        return role == Qt::DisplayRole ? QStringLiteral("?") : QVariant();
    }
    if (index.column() == sumColumn()) {
        return role == Qt::DisplayRole ? text::Figures::odds(stateAt(index.row()).oddsInAll())
                                       : QVariant();
    }
    const double odds = stateAt(index.row()).oddsTo(static_cast<std::size_t>(index.column()));
    switch (role) {
    case OddsRole: return odds;
    case Qt::DisplayRole: return odds > 0 ? text::Figures::odds(odds) : QString();
    case Qt::ToolTipRole:
        if (stateAt(index.row()).isEnd) {
            return tr("The picture ends here, so this state leads only to itself.");
        }
        return text::fill(tr("From %1 to %2: %3"), nameOf(index.row()), nameOf(index.column()),
                          text::Figures::odds(odds))
            .toHtmlEscaped()
            .prepend(u"<qt>");
    default: return {};
    }
}

QVariant TransitionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal && section == sumColumn()) {
        return tr("Sum");
    }
    if (role != Qt::DisplayRole || section < 0 || section >= rowCount()) {
        return {};
    }
    const Monster& monster = stateAt(section).monster;
    if (orientation == Qt::Vertical || monster.dead) {
        return nameOf(section);
    }
    return text::fill(QStringLiteral("%1\n%2"), monster.level, monster.maxHp);
}

} // namespace grownups
