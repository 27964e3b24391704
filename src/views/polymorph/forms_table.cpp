#include "views/polymorph/forms_table.h"

#include "document/fights/fight_actions.h"
#include "document/polymorph/polymorph_values.h"
#include "text/fill.h"
#include "views/fights/fight_answers.h"
#include "views/species/species_delegate.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_header.h"
#include "views/widgets/table_view.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView FormsTable::make(Document& document, Venue venue)
{
    auto* table = new FormsTable(document);
    QWidget* header = venue == Venue::Slide
                          ? FightAnswers::polymorph(document)
                          : makeLabel(LabelStyle::Title, [] { return tr("What it might become"); });
    QWidget* content = column({header, {table, 1}}, 4);
    if (venue == Venue::Page) {
        content->layout()->addWidget(leaveOutOfPictures(table->makeButtons()));
    }
    QWidget* card = onCard(content);
    card->setFocusProxy(table);
    coverWhileOutdated(document.polymorph().prospects, table);
    return {card, [table] { return table->m_model->shownTable({}); }};
}

FormsTable::FormsTable(Document& document)
    : m_document(document), m_model(new FormsModel(document, this))
{
    setObjectName("polymorphForms");
    giveName(this, [] { return tr("What it might become"); });
    setHorizontalHeader(new TableHeader(this));
    setModel(m_model);
    styleTable(*this);
    setSelectionMode(ExtendedSelection);
    setItemDelegateForColumn(0, new SpeciesDelegate(this));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
    setSortingEnabled(true);
    follow(document.polymorph().prospects, this, [this] { refresh(); });
    follow(document, Change::Scenario, this,
           [this, kept = document.scenario().polymorph.kept]() mutable {
               if (std::exchange(kept, m_document.scenario().polymorph.kept) != kept) {
                   refresh();
               }
           });
}

/// The Space key ticks rows, and Enter sorts by the current column, first downward.
void FormsTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space) {
        toggleSelected();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
               && currentIndex().isValid()) {
        const bool isDescending = m_model->sortColumn() == currentIndex().column()
                                  && m_model->sortOrder() == Qt::DescendingOrder;
        sortByColumn(currentIndex().column(),
                     isDescending ? Qt::AscendingOrder : Qt::DescendingOrder);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void FormsTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

QWidget* FormsTable::makeButtons()
{
    QPushButton* keep = makeButton(u"keepSelected"_s, [] { return tr("Keep these"); });
    QPushButton* none = makeButton(u"keepNone"_s, [] { return tr("Keep none"); });
    QPushButton* become = makeButton(u"becomeForm"_s, [] { return tr("Turn it into this"); });
    connect(keep, &QPushButton::clicked, this,
            [this] { FightActions(m_document).setKept(selectedForms(), true); });
    connect(none, &QPushButton::clicked, this, [this] {
        const std::set<SpeciesId> kept = m_document.keptForms();
        FightActions(m_document).setKept(std::vector(kept.begin(), kept.end()), false);
    });
    connect(become, &QPushButton::clicked, this, [this] {
        if (const std::vector<SpeciesId> forms = selectedForms(); forms.size() == 1) {
            clearSelection();
            FightActions(m_document).polymorph(forms.front());
        }
    });
    const auto enable = [=, this] {
        const std::size_t selected = selectedForms().size();
        keep->setEnabled(selected > 0);
        none->setEnabled(!m_document.scenario().polymorph.kept->empty());
        become->setEnabled(selected == 1 && FightActions(m_document).canPolymorphOrDrain());
    };
    QWidget* buttons = row({keep, none, nullptr, become}, 4);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, buttons, enable);
    connect(m_model, &FormsModel::modelReset, buttons, enable);
    follow(m_document, Change::Scenario | Change::Results, buttons, enable);
    return buttons;
}

std::vector<SpeciesId> FormsTable::selectedForms() const
{
    std::vector<SpeciesId> forms;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        if (const std::optional<SpeciesId> form = m_model->subjectAt(index.row());
            form && m_document.results().game().bestiary.contains(*form)) {
            forms.push_back(*form);
        }
    }
    return forms;
}

void FormsTable::toggleSelected()
{
    const std::vector<SpeciesId> forms = selectedForms();
    const std::set<SpeciesId> kept = m_document.keptForms();
    FightActions(m_document).setKept(forms, !std::ranges::all_of(forms, [&](SpeciesId form) {
                                         return kept.contains(form);
                                     }));
}

void FormsTable::refresh()
{
    const auto prospects = m_document.polymorph().prospects.current();
    if (!prospects) {
        return;
    }
    // All are as likely, which the answer above the table says once.
    m_model->setForms(prospects->forms.without({"percent"}), prospects->of.overview);
    if (horizontalHeader()->sortIndicatorSection() < 0) {
        const std::vector<text::Table::Column>& columns = m_model->table().columns;
        horizontalHeader()->setSortIndicator(
            static_cast<int>(
                std::ranges::find(columns, u"damage_per_turn"_s, &text::Table::Column::key)
                - columns.begin()),
            Qt::DescendingOrder);
    }
    // A row that has just been ticked must not move away from under the pointer.
    if (horizontalHeader()->sortIndicatorSection() != FormsModel::keepColumn) {
        m_model->sort(horizontalHeader()->sortIndicatorSection(),
                      horizontalHeader()->sortIndicatorOrder());
    }
    fit();
}

void FormsTable::fit()
{
    auto& header = dynamic_cast<TableHeader&>(*horizontalHeader());
    const int line = fontMetrics().height();
    int rest = viewport()->width();
    const bool isNarrow = rest < 32 * line;
    for (int column = 1; column < m_model->columnCount(); ++column) {
        const QString& key = m_model->table().columns[static_cast<std::size_t>(column)].key;
        setColumnHidden(column,
                        isNarrow && (key == u"speed" || key == u"ac" || key == u"mean_max_hp"));
        setColumnWidth(
            column,
            std::max(line * 5 / 2,
                     header.widthFor(m_model->headerData(column, Qt::Horizontal).toString(), 2)));
        rest -= columnWidth(column);
    }
    setColumnWidth(0, std::max(rest, line * 9));
    header.fitHeight();
}

} // namespace grownups
