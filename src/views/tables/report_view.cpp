#include "views/tables/report_view.h"

#include "text/fill.h"
#include "text/tool_tip.h"
#include "ui_report_view.h"
#include "views/species/species_delegate.h"
#include "views/species/species_menu.h"
#include "views/tables/frozen_column.h"
#include "views/tables/table_export.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"
#include "views/widgets/window_keys.h"
#include "views/widgets/work_notice.h"

#include <QScopedValueRollback>

namespace grownups {

ReportView::ReportView(Document& document, DerivedValue& source, QWidget* parent)
    : Card(parent),
      m_document(document),
      m_source(source),
      m_ui(std::make_unique<Ui::ReportView>()),
      m_model(new ReportModel(this))
{
    setUpForm(*m_ui, this);
    grownups::setStyle(m_ui->rowCount, LabelStyle::Note);
    leaveKeysToWindow(m_ui->tableSearch, Typing::YieldsKeys);
    connect(m_ui->tableSearch, &QLineEdit::textEdited, this, [&document](const QString& query) {
        document.updateView([&](ViewState& view) { view.search = query.toStdString(); });
    });
    m_ui->columns->setMenu(new QMenu(this));
    connect(m_ui->columns->menu(), &QMenu::aboutToShow, this,
            [this] { fillColumnsMenu(*m_ui->columns->menu()); });
    m_ui->exportTable->setMenu(new QMenu(this));
    keepTranslated(this, [this] {
        m_ui->exportTable->menu()->clear();
        TableExport::fill(m_ui->exportTable->menu(),
                          [this] { return m_model->shownTable(arrangement().hidden); });
    });

    QTableView* table = m_ui->report;
    table->setModel(m_model);
    styleTable(*table);
    table->setWordWrap(false);
    table->setItemDelegateForColumn(0, new SpeciesDelegate(table));

    freezeFirstColumn(*table);
    coverWhileOutdated(source, table);
    follow(source, this, [this] { m_ui->exportTable->setEnabled(m_source.isCurrent()); });
    table->horizontalHeader()->setResizeContentsPrecision(200);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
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

void ReportView::addControl(QWidget* control)
{
    m_ui->bar->insertWidget(m_ui->bar->indexOf(m_ui->columns), control);
}

void ReportView::addPanel(QWidget* panel)
{
    m_ui->column->insertWidget(1, panel);
}

void ReportView::setTable(TablesTab tab, text::Table table,
                          std::shared_ptr<const GameOverview> overview)
{
    const QScopedValueRollback following(m_following, true);
    const bool newShape = table.columns != m_model->table().columns
                          || table.rows.size() != m_model->table().rows.size();
    if (std::exchange(m_tab, tab) != tab) {
        m_marked.reset();
    }
    // While the sort arrow is shown, every column is measured with room for one.
    m_ui->report->horizontalHeader()->setSortIndicatorShown(false);
    if (newShape) {
        m_model->sort(-1);
    }
    m_model->setTable(std::move(table), std::move(overview));
    const int widest = fontMetrics().height() * 22;
    for (int column = 0; newShape && column < m_model->columnCount(); ++column) {
        m_ui->report->showColumn(column);
        m_ui->report->resizeColumnToContents(column);
        m_ui->report->setColumnWidth(column,
                                     std::min(widest, m_ui->report->columnWidth(column) + 6));
    }
}

void ReportView::shareWidth(std::initializer_list<int> shares)
{
    const int room = m_ui->report->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (int column = 0; const int share : shares) {
        m_ui->report->setColumnWidth(
            column++, room * share / std::accumulate(shares.begin(), shares.end(), 0));
    }
}

void ReportView::showRows(std::vector<bool> shown)
{
    const QScopedValueRollback following(m_following, true);
    const text::Table& table = m_model->table();
    const TableArrangement wanted = arrangement();
    int sorted = -1;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const std::string key = table.columns[static_cast<std::size_t>(column)].key.toStdString();
        m_ui->report->setColumnHidden(column, wanted.hidden.contains(key));
        sorted = key == wanted.sortedBy ? column : sorted;
    }
    m_model->setShownRows(std::move(shown));
    const Qt::SortOrder order =
        wanted.descending && sorted >= 0 ? Qt::DescendingOrder : Qt::AscendingOrder;
    if (sorted != m_model->sortColumn() || order != m_model->sortOrder()) {
        m_model->sort(sorted, order);
        m_ui->report->scrollToTop();
    }
    m_ui->report->horizontalHeader()->setSortIndicator(sorted, order);
    m_ui->report->horizontalHeader()->setSortIndicatorShown(sorted >= 0);

    if (const QString query = text::toText(m_document.view().search);
        query != m_ui->tableSearch->text()) {
        m_ui->tableSearch->setText(query);
    }
    const QString count =
        m_model->rowCount() == 0
            ? tr("Nothing matches.")
            : text::fill(tr("%1 of %n rows.", nullptr, static_cast<int>(table.rows.size())),
                         m_model->rowCount());
    m_ui->rowCount->setText(count + u' ' + table.note);
    markCurrentSpecies();
}

std::optional<SpeciesId> ReportView::speciesAt(const QModelIndex& index) const
{
    return index.isValid() && m_source.isCurrent() ? m_model->subjectAt(index.row()) : std::nullopt;
}

TableArrangement ReportView::arrangement() const
{
    const auto found = m_document.view().arrangements.find(m_tab);
    return found == m_document.view().arrangements.end() ? TableArrangement() : found->second;
}

void ReportView::rearrange(const std::function<void(TableArrangement&)>& change)
{
    m_document.updateView([&](ViewState& view) { change(view.arrangements[m_tab]); });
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
    const std::set<std::string> hidden = arrangement().hidden;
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
}

void ReportView::markCurrentSpecies()
{
    QTableView* table = m_ui->report;
    const SpeciesId species = m_document.results().monster().species;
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
    table->setAutoScroll(moved);
    table->setCurrentIndex(wanted);
    table->setAutoScroll(true);
}

} // namespace grownups
