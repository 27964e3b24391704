#pragma once

#include "models/tables/report_model.h"
#include "views/widgets/column_widths.h"

#include <QTableView>

#include <map>

namespace grownups {

class TableHeader;

/// The cells of a large table. Its columns share the width, and long cells wrap, so that it scrolls
/// sideways only where it must.
class ReportGrid : public QTableView
{
    Q_OBJECT

public:
    explicit ReportGrid(ReportModel& model, QWidget* parent = nullptr);

    /// To be called when the model has another table.
    void forgetWidths();
    /// To be called when other rows or columns are shown.
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const ColumnNeed& needOf(int column);
    void fitColumns();
    void fitRows();
    void fitRowsFrom(int first, int step);

    ReportModel& m_model;
    TableHeader* m_header;
    std::map<int, ColumnNeed> m_needs;
    // What the columns were last fitted to. Until it changes, widths that the user drags stay.
    std::vector<int> m_shownColumns;
    int m_room = 0;
    bool m_fitting = false;
};

} // namespace grownups
