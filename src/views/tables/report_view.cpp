#include "views/tables/report_view.h"

#include "core/tables/arrangement.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "ui_report_view.h"
#include "views/species/species_menu.h"
#include "views/tables/report_grid.h"
#include "views/tables/table_export.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/translation.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace grownups {

ReportView::ReportView(Document& document, DerivedValue& source, Venue venue)
    : m_document(document),
      m_source(source),
      m_ui(std::make_unique<Ui::ReportView>()),
      m_model(new ReportModel(this)),
      m_grid(new ReportGrid(*m_model)),
      m_sortMenu(new QMenu(this))
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->tableTitle, LabelStyle::Title);
    grownups::setStyle(m_ui->rowCount, LabelStyle::Note);
    m_ui->columns->setVisible(venue == Venue::Page);
    m_ui->exportTable->setVisible(venue == Venue::Page);
    m_ui->columns->setMenu(new QMenu(this));
    connect(m_ui->columns->menu(), &QMenu::aboutToShow, this,
            [this] { fillColumnsMenu(*m_ui->columns->menu()); });
    connect(m_sortMenu, &QMenu::aboutToShow, this, &ReportView::fillSortMenu);
    m_ui->exportTable->setMenu(new QMenu(this));
    keepTranslated(this, [this] {
        m_sortMenu->setTitle(tr("Sort By"));
        m_ui->exportTable->menu()->clear();
        TableExport::fill(m_ui->exportTable->menu(), [this] { return shownTable(); });
    });

    QTableView* table = m_grid;
    setFocusProxy(table);
    table->setObjectName("report");
    giveName(table, [] { return tr("Table"); });
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_ui->column->insertWidget(1, table, 1);
    coverWhileOutdated(source, table);
    follow(source, this, [this] { m_ui->exportTable->setEnabled(m_source.isCurrent()); });
    connect(table->horizontalHeader(), &QHeaderView::sectionClicked, this, &ReportView::sortBy);
    const auto choose = [this](const QModelIndex& index) {
        if (const auto subject = m_following ? std::nullopt : speciesAt(index)) {
            m_document.preview(*subject);
        }
    };
    connect(table, &QTableView::clicked, this, choose);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [choose](const QModelIndex& now, const QModelIndex& before) {
                // Taking the focus makes the first row current, which is no choice.
                if (before.isValid()) {
                    choose(now);
                }
            });
    connect(table, &QTableView::customContextMenuRequested, this,
            [this, table](const QPoint& position) {
                if (const std::optional<SpeciesId> subject = speciesAt(table->indexAt(position))) {
                    SpeciesMenu::popUp(m_document, *subject,
                                       table->viewport()->mapToGlobal(position), this);
                }
            });
}

ReportView::~ReportView() = default;

text::Table ReportView::shownTable() const
{
    return m_model->shownTable(arrangementOf(m_tab, m_document.view()).hidden);
}

void ReportView::addControl(QWidget* control)
{
    m_ui->bar->insertWidget(m_ui->bar->indexOf(m_ui->columns), leaveOutOfPictures(control));
}

void ReportView::addFootControl(QWidget* control)
{
    m_ui->foot->addWidget(leaveOutOfPictures(control));
}

void ReportView::setTable(TablesTab tab, const QString& title, text::Table table,
                          std::shared_ptr<const GameOverview> overview)
{
    const QScopedValueRollback following(m_following, true);
    if (std::exchange(m_tab, tab) != tab) {
        m_marked.reset();
        m_grid->scrollToTop();
        m_grid->horizontalScrollBar()->setValue(0);
    }
    m_ui->tableTitle->setText(title);
    m_grid->setAccessibleDescription(title);
    if (table.columns != m_model->table().columns
        || table.rows.size() != m_model->table().rows.size()) {
        m_model->sort(-1);
    }
    m_grid->forgetWidths();
    m_model->setTable(std::move(table), std::move(overview));
}

void ReportView::showRows(std::vector<bool> shown, std::optional<SpeciesId> current)
{
    const QScopedValueRollback following(m_following, true);
    const TableArrangement wanted = arrangementOf(m_tab, m_document.view());
    int sorted = -1;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const std::string key = table().columns[static_cast<std::size_t>(column)].key.toStdString();
        m_grid->setColumnHidden(column, wanted.hidden.contains(key));
        sorted = key == wanted.sortedBy ? column : sorted;
    }
    m_model->setShownRows(std::move(shown));
    const Qt::SortOrder order =
        wanted.descending && sorted >= 0 ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (sorted != m_model->sortColumn() || order != m_model->sortOrder()) {
        m_model->sort(sorted, order);
        m_grid->scrollToTop();
    }
    m_grid->horizontalHeader()->setSortIndicator(sorted, order);
    m_grid->horizontalHeader()->setSortIndicatorShown(sorted >= 0);
    showCounts();
    m_grid->fit();
    mark(current);
}

void ReportView::showCounts()
{
    const int columns = m_model->columnCount();
    const int hidden = m_grid->horizontalHeader()->hiddenSectionCount();
    m_ui->columns->setText(hidden == 0
                               ? tr("Columns")
                               : text::fill(tr("Columns (%1 of %2)"), columns - hidden, columns));

    const auto rows = static_cast<int>(table().rows.size());
    QStringList parts{text::fill(tr("%1 of %n rows.", nullptr, rows), m_model->rowCount())};
    if (const QString query = text::toText(m_document.view().search).trimmed(); !query.isEmpty()) {
        parts << text::fill(tr("The search is for “%1”."), query);
    }
    m_ui->rowCount->setText((parts << table().note).join(u' '));
}

std::optional<SpeciesId> ReportView::speciesAt(const QModelIndex& index) const
{
    return index.isValid() && m_source.isCurrent() ? m_model->subjectAt(index.row()) : std::nullopt;
}

void ReportView::rearrange(const std::function<void(TableArrangement&)>& change)
{
    m_document.updateView([&](ViewState& view) {
        TableArrangement arrangement = arrangementOf(m_tab, view);
        change(arrangement);
        view.arrangements[m_tab] = arrangement;
    });
}

void ReportView::sortBy(int column)
{
    const std::string key =
        m_model->table().columns.at(static_cast<std::size_t>(column)).key.toStdString();
    // Up, then down, then back to the game's order.
    rearrange([&](TableArrangement& wanted) {
        const bool again = wanted.sortedBy == key;
        wanted.sortedBy = again && wanted.descending ? std::string() : key;
        wanted.descending = again && !wanted.descending;
    });
}

void ReportView::fillColumnsMenu(QMenu& menu)
{
    menu.clear();
    const std::set<std::string> hidden = arrangementOf(m_tab, m_document.view()).hidden;
    for (const text::Table::Column& column : m_model->table().columns) {
        const std::string key = column.key.toStdString();
        QAction* action = menu.addAction(text::withoutMnemonics(column.title), this, [this, key] {
            rearrange([&](TableArrangement& wanted) {
                if (wanted.hidden.erase(key) == 0) {
                    wanted.hidden.insert(key);
                }
            });
        });
        action->setCheckable(true);
        action->setChecked(!hidden.contains(key));
        action->setEnabled(!action->isChecked()
                           || hidden.size() + 1 < m_model->table().columns.size());
    }
    menu.addSeparator();
    menu.addMenu(m_sortMenu);
}

/// The headings take no keys, so a menu sorts too.
void ReportView::fillSortMenu()
{
    m_sortMenu->clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const QString& title = table().columns[static_cast<std::size_t>(column)].title;
        QAction* action = m_sortMenu->addAction(text::withoutMnemonics(title), this,
                                                [this, column] { sortBy(column); });
        action->setCheckable(true);
        action->setChecked(column == m_model->sortColumn());
    }
}

void ReportView::mark(std::optional<SpeciesId> species)
{
    if (!species) {
        return;
    }
    QTableView* table = m_grid;
    const bool moved = std::exchange(m_marked, species) != species;
    if (table->currentIndex().isValid()
        && m_model->subjectAt(table->currentIndex().row()) == species) {
        return;
    }
    QModelIndex wanted;
    for (int row = 0; row < m_model->rowCount() && !wanted.isValid(); ++row) {
        if (m_model->subjectAt(row) == species) {
            wanted = m_model->index(row, 0);
        }
    }
    const bool isOutOfSight =
        !table->viewport()->rect().contains(table->visualRect(wanted).center());
    table->setAutoScroll(false);
    table->setCurrentIndex(wanted);
    table->setAutoScroll(true);
    // At the top, since from any other place the first row would be cut in half.
    if (moved && isOutOfSight) {
        table->scrollTo(wanted, QAbstractItemView::PositionAtTop);
    }
}

} // namespace grownups
