#pragma once

#include "document/derived.h"
#include "document/document.h"
#include "models/tables/report_model.h"
#include "views/pages/exhibit.h"
#include "views/widgets/card.h"

class QMenu;

namespace grownups {

namespace Ui {
class ReportView;
}
class ReportGrid;

/// A large table that can be sorted, trimmed and exported. Its arrangement is part of the view
/// state, under the tab that is showing.
class ReportView : public Card
{
    Q_OBJECT

public:
    /// `source` is the value that its tables come from. While that is not current, they are
    /// covered, and their rows can be neither chosen nor exported.
    ReportView(Document& document, DerivedValue& source, Venue venue);
    ~ReportView() override;

    /// The rows and columns that are shown, in their order.
    text::Table shownTable() const;

protected:
    Document& document() const { return m_document; }
    const text::Table& table() const { return m_model->table(); }
    /// Beside the title. Pictures leave it out.
    void addControl(QWidget* control);
    /// Beside the note under the table. Pictures leave it out.
    void addFootControl(QWidget* control);
    void setTable(TablesTab tab, const QString& title, text::Table table,
                  std::shared_ptr<const GameOverview> overview);
    /// Shows these rows of the table, as the view state arranges them, and selects the first that
    /// is about this species.
    void showRows(std::vector<bool> shown, std::optional<SpeciesId> current = {});

private:
    void rearrange(const std::function<void(TableArrangement&)>& change);
    void sortBy(int column);
    void fillColumnsMenu(QMenu& menu);
    void fillSortMenu();
    void showCounts();
    void mark(std::optional<SpeciesId> species);
    std::optional<SpeciesId> speciesAt(const QModelIndex& index) const;

    Document& m_document;
    DerivedValue& m_source;
    std::unique_ptr<Ui::ReportView> m_ui;
    ReportModel* m_model;
    ReportGrid* m_grid;
    QMenu* m_sortMenu;
    TablesTab m_tab = TablesTab::Caps;
    std::optional<SpeciesId> m_marked;
    bool m_following = false;
};

} // namespace grownups
