#pragma once

#include "core/body/verdicts.h"
#include "document/document.h"
#include "document/worker.h"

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
    /// All that a table's cells depend on.
    struct Source {
        std::shared_ptr<const GameOverview> overview;
        TablesTab tab = TablesTab::Caps;
        int victimLevel = 0;
        BodyInputs body;

        bool operator==(const Source&) const = default;
    };

    QWidget* makeFilterPanel();
    void refresh();
    void filter();

    Document& m_document;
    ReportView* m_report;
    ChartCard* m_chart;
    QPushButton* m_filterButton;
    Source m_asked;
    std::shared_ptr<const GameOverview> m_shownOverview;
    std::optional<NameIndex> m_names;
    Worker m_worker{this};
};

} // namespace grownups
