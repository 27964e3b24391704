#pragma once

#include "core/growth/game_overview.h"
#include "models/tables/table_model.h"

#include <QSortFilterProxyModel>

namespace grownups {

/// A report table, sorted and filtered.
class ReportModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    explicit ReportModel(QObject* parent = nullptr);

    /// The overview gives the table's subjects their glyphs and marks.
    void setTable(text::Table table, std::shared_ptr<const GameOverview> overview);
    const text::Table& table() const { return m_source.table(); }
    /// One flag for each row of the table.
    void setShownRows(std::vector<bool> shown);

    std::optional<SpeciesId> subjectAt(int row) const;
    /// The rows that are shown, in their order, without the columns that have these keys.
    text::Table shownTable(const std::set<std::string>& hiddenColumns) const;

    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    std::size_t sourceRowOf(int row) const
    {
        return static_cast<std::size_t>(mapToSource(index(row, 0)).row());
    }

    TableModel m_source;
    std::shared_ptr<const GameOverview> m_overview;
    std::vector<bool> m_shown;
};

} // namespace grownups
