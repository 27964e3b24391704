#pragma once

#include "core/body/verdicts.h"
#include "document/document.h"
#include "text/tables/table.h"

#include <QSplitter>

class QPushButton;

namespace grownups {

class ChartCard;
class ReportView;

/// The tables with a row for each species or growth pair, under one filter and over one chart.
class SpeciesTables : public QSplitter
{
    Q_OBJECT

public:
    explicit SpeciesTables(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeFilterPanel();
    void refresh();
    void filter();

    Document& m_document;
    ReportView* m_report;
    ChartCard* m_chart;
    QPushButton* m_filterButton;
    std::shared_ptr<const text::Table> m_shown;
    std::shared_ptr<const GameOverview> m_shownOverview;
    std::optional<NameIndex> m_names;
};

} // namespace grownups
