#pragma once

#include <QAbstractListModel>

#include <memory>

namespace grownups {

/// A list that adapts one value, and moves from that value to the next without a reset.
template <class Value>
class ValueListModel : public QAbstractListModel
{
public:
    ValueListModel(std::shared_ptr<const Value> first, QObject* parent)
        : QAbstractListModel(parent), m_value(std::move(first))
    {
    }

    int rowCount(const QModelIndex& parent = {}) const final
    {
        return parent.isValid() ? 0 : countIn(*m_value) - m_gapLength;
    }

protected:
    const Value& value() const { return *m_value; }

    /// Which of the value's items a row shows, counted in the order of the rows.
    int itemAt(const QModelIndex& index) const
    {
        return index.row() + (index.row() >= m_gapStart ? m_gapLength : 0);
    }

    virtual int countIn(const Value& value) const = 0;
    /// The row at which rows come or go; by default the end.
    virtual int changeAt(const Value& before, const Value& after) const
    {
        return std::min(countIn(before), countIn(after));
    }

    void moveTo(const std::shared_ptr<const Value>& next)
    {
        const int growth = countIn(*next) - countIn(*m_value);
        m_gapStart = changeAt(*m_value, *next);
        if (growth < 0) {
            beginRemoveRows({}, m_gapStart, m_gapStart - growth - 1);
            m_gapLength = -growth;
            endRemoveRows();
        }
        m_value = next;
        m_gapLength = std::max(0, growth);
        if (growth > 0) {
            beginInsertRows({}, m_gapStart, m_gapStart + growth - 1);
            m_gapLength = 0;
            endInsertRows();
        }
        if (rowCount() > 0) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        }
    }

private:
    std::shared_ptr<const Value> m_value;
    // Items that are hidden for a moment, so that rows never change their data and their number in
    // one signal.
    int m_gapStart = 0;
    int m_gapLength = 0;
};

} // namespace grownups
