#pragma once

#include "models/tables/table_model.h"
#include "views/widgets/translation.h"

#include <QTableView>

namespace grownups {

/// A report table. Its columns fit their contents, and one takes the rest and wraps.
class TableView : public QTableView
{
public:
    /// In place of a wide column: they all share the width, and their titles wrap too.
    static constexpr int allColumnsWrap = -1;

    TableView(const QString& key, const Phrase& name, int wideColumn, QWidget* parent = nullptr);

    void setTable(text::Table table);
    const text::Table& table() const { return m_model->table(); }

protected:
    int sizeHintForColumn(int column) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    void fitRows();
    void fitRowsFrom(int first);

    TableModel* m_model;
    int m_wideColumn;
};

/// The product's look for any table: no frame, no grid and no row numbers. Rows that are due to
/// the user's edits are violet.
void styleTable(QTableView& table);

} // namespace grownups
