#pragma once

#include "document/derived.h"
#include "document/document.h"
#include "models/tables/report_model.h"
#include "views/widgets/card.h"

class QMenu;

namespace grownups {

namespace Ui {
class ReportView;
}

/// A large table that can be searched, sorted, trimmed and exported. Its arrangement is part of
/// the view state, under the tab that is showing.
class ReportView : public Card
{
    Q_OBJECT

public:
    /// `source` is the value that its tables come from. While that is not current, they are
    /// covered, and their rows can be neither chosen nor exported.
    ReportView(Document& document, DerivedValue& source, QWidget* parent = nullptr);
    ~ReportView() override;

    void addControl(QWidget* control);
    void addPanel(QWidget* panel);

    ReportModel& model() { return *m_model; }
    void setTable(TablesTab tab, text::Table table, std::shared_ptr<const GameOverview> overview);
    /// Divides the width among the columns, so that all are in sight.
    void shareWidth(std::initializer_list<int> shares);
    /// Shows these rows of the table, as the view state arranges them.
    void showRows(std::vector<bool> shown);

private:
    TableArrangement arrangement() const;
    void rearrange(const std::function<void(TableArrangement&)>& change);
    void sortBy(int column);
    void fillColumnsMenu(QMenu& menu);
    void markCurrentSpecies();
    std::optional<SpeciesId> speciesAt(const QModelIndex& index) const;

    Document& m_document;
    DerivedValue& m_source;
    std::unique_ptr<Ui::ReportView> m_ui;
    ReportModel* m_model;
    TablesTab m_tab = TablesTab::Caps;
    std::optional<SpeciesId> m_marked;
    bool m_following = false;
};

} // namespace grownups
