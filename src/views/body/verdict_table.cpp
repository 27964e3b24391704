#include "views/body/verdict_table.h"

#include "views/body/verdict_delegate.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"

#include <QHeaderView>

namespace grownups {

namespace {

/// So that a what-if never changes a verdict out of sight.
std::optional<BodyQuestion> questionAffected(const BodyInputs& before, const BodyInputs& after)
{
    if (before.load != after.load) {
        return BodyQuestion::Squeezes;
    }
    if (before.engulfer != after.engulfer) {
        return BodyQuestion::Engulfable;
    }
    if (before.sokoban != after.sokoban) {
        return BodyQuestion::Falls;
    }
    return before == after ? std::nullopt : std::optional(BodyQuestion::HeroCarryLimit);
}

} // namespace

VerdictTable::VerdictTable(const Document& document, QWidget* parent)
    : QTableView(parent), m_model(new VerdictModel(this))
{
    setObjectName("verdicts");
    giveName(this, [] { return tr("What its body allows"); });
    setModel(m_model);
    styleTable(*this);
    setItemDelegate(new VerdictDelegate(this));
    setSelectionMode(NoSelection);
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setFont(smaller(font(), QFont::Bold));
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    follow(document, Change::Results | Change::Scenario, this,
           [this, &document, before = document.scenario().body]() mutable {
               m_model->show(document);
               fit();
               if (const auto question = questionAffected(
                       std::exchange(before, document.scenario().body), document.scenario().body)) {
                   scrollTo(m_model->index(m_model->rowOf(*question), 0));
               }
           });
}

void VerdictTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fit();
}

int VerdictTable::widthOfForms() const
{
    // A cell with a ghost holds two amounts of four digits.
    int widest = fontMetrics().height() * (m_model->hasGhosts() ? 6 : 4);
    const QFontMetrics titles(horizontalHeader()->font());
    for (int column = 1; column < m_model->columnCount() - 1; ++column) {
        for (const QString& word :
             m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().split(u' ')) {
            widest =
                std::max(widest, titles.horizontalAdvance(word) + 3 * VerdictDelegate::padding);
        }
    }
    return widest;
}

void VerdictTable::fit()
{
    const int line = fontMetrics().height();
    const int forms = m_model->columnCount() - 2;
    // A scroll bar's room is always kept, or its coming and going would rewrap the rows for ever.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int formWidth =
        std::max(widthOfForms(), std::min(line * 11 / 2, (room - 40 * line) / std::max(1, forms)));
    const int rest = room - forms * formWidth;
    int questions = 0;
    clearSpans();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        if (index.data(VerdictModel::HeadingRole).toBool()) {
            setSpan(row, 0, 1, m_model->columnCount());
        } else {
            questions =
                std::max(questions, fontMetrics().horizontalAdvance(index.data().toString()));
        }
    }
    questions =
        std::min(questions + 2 * VerdictDelegate::padding + 2, std::max(10 * line, rest / 2));
    setColumnWidth(0, questions);
    setColumnWidth(forms + 1, std::max(10 * line, rest - questions));

    const QFontMetrics titles(horizontalHeader()->font());
    int titleHeight = 0;
    for (int column = 1; column <= forms; ++column) {
        setColumnWidth(column, formWidth);
        const QString name =
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        titleHeight = std::max(
            titleHeight, titles
                             .boundingRect(QRect(0, 0, formWidth - 2 * VerdictDelegate::padding, 0),
                                           Qt::TextWordWrap, name)
                             .height());
    }
    horizontalHeader()->setFixedHeight(titleHeight + 8);
    // Resizing to contents would keep the taller rows that the hidden row numbers ask for.
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const auto heightOf = [&](int column) {
            return sizeHintForIndex(m_model->index(row, column)).height();
        };
        setRowHeight(row, std::max(heightOf(0), heightOf(forms + 1)));
    }
    // New headings ask for a layout. Left to its timer, that would paint the table a second time.
    executeDelayedItemsLayout();
}

} // namespace grownups
