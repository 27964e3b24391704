#include "views/forecast/chain_view.h"

#include "document/forecast/forecast_values.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"
#include "views/widgets/work_notice.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace grownups {

namespace {

/// Shades each cell by its odds.
class OddsDelegate final : public QStyledItemDelegate
{
public:
    explicit OddsDelegate(ChainDiagram* diagram) : QStyledItemDelegate(diagram), m_diagram(diagram)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const ChainFocus& focus = m_diagram->highlight();
        const bool inRow = index.row() == focus.from;
        const double odds = index.data(TransitionModel::OddsRole).toDouble();
        const QRectF cell = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const QColor shade = blend(theme.card, theme.accent, 0.1 + 0.3 * odds);
        painter->fillRect(option.rect, inRow ? theme.accentSoft : theme.card);
        const QString words = index.data().toString();
        if (words.isEmpty()) {
            painter->fillRect(QRectF(cell.center(), QSizeF(1, 1)), theme.border);
            return;
        }
        if (odds > 0 && inRow) {
            paintBox(*painter, cell, 3, shade, theme.accent);
        } else if (odds > 0) {
            painter->fillRect(option.rect.adjusted(0, 0, -1, -1), shade);
        }
        if (inRow && index.column() == focus.to) {
            paintBox(*painter, cell, 3, {}, theme.marker, 2);
        }
        painter->save();
        paintText(*painter, cell.adjusted(-2, 0, 2, 0), words,
                  scaled(option.font, 0.85, odds > 0 ? QFont::Normal : QFont::Bold), theme.text,
                  Qt::AlignHCenter);
        painter->restore();
    }

private:
    const ChainDiagram* m_diagram;
};

} // namespace

ChainView::ChainView(Document& document, Venue venue, QWidget* parent)
    : Card(parent),
      m_model(new TransitionModel(this)),
      m_matrix(new QTableView),
      m_diagram(new ChainDiagram(*m_model, *m_matrix))
{
    setFocusProxy(m_matrix);
    m_matrix->setObjectName("matrix");
    giveName(m_matrix, [] { return tr("Chances of each move, from a row to a column"); });
    m_matrix->setModel(m_model);

    m_matrix->setMouseTracking(true);
    styleTable(*m_matrix);
    m_matrix->setItemDelegate(new OddsDelegate(m_diagram));
    m_matrix->setSelectionMode(QTableView::NoSelection);
    m_matrix->verticalHeader()->setMinimumSectionSize(1);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_matrix->horizontalHeader()->setMinimumSectionSize(1);
    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 8, 6);
    layout->setSpacing(2);
    if (venue == Venue::Page) {
        layout->addWidget(makeLabel(LabelStyle::Note, [] {
            return tr("Its level and HP are all that decide what happens next. Each row gives the "
                      "chances of where one more kill takes it. The picture ends at the last "
                      "states, so they lead only to themselves. Point at a row or a cell to see "
                      "its arrows.");
        }));
    }
    layout->addWidget(row({m_diagram, {m_matrix, 1}}, 2), 1);

    const auto highlightCell = [this](const QModelIndex& index) {
        if (index.isValid()) {
            const bool isSum = index.column() == m_model->sumColumn();
            highlight({index.row(), isSum ? std::nullopt : std::optional(index.column())});
        }
    };
    connect(m_matrix, &QTableView::entered, this, highlightCell);
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this, highlightCell);
    connect(m_diagram, &ChainDiagram::pointed, this, &ChainView::highlight);
    followValue(document.forecasts().chain, this,
                [this](const ChainWindow& window) { refresh(window); });
    coverWhileOutdated(document.forecasts().chain, this);
}

void ChainView::hideOwnRow(bool hidden)
{
    m_model->hideOwnRow(hidden);
    m_diagram->update();
}

QSize ChainView::wholeSize() const
{
    const int slack = fontMetrics().height();
    return QSize(m_diagram->sizeHint().width() + m_matrix->horizontalHeader()->length() + slack,
                 m_matrix->horizontalHeader()->sizeHint().height()
                     + m_matrix->verticalHeader()->length() + slack / 2)
        .grownBy(layout()->contentsMargins());
}

void ChainView::refresh(const ChainWindow& window)
{
    // The sums may be in another column afterwards.
    m_matrix->setColumnWidth(m_model->sumColumn(),
                             m_matrix->horizontalHeader()->defaultSectionSize());
    m_model->setWindow(window);
    const QFontMetrics metrics(scaled(font(), 0.85));
    int widest = m_matrix->horizontalHeader()->sectionSizeHint(m_model->sumColumn() - 1) - 4;
    const int current = static_cast<int>(m_model->window().current);
    for (const int row : {current, std::max(0, m_model->rowCount() - 9)}) {
        for (int column = 0; column < m_model->columnCount(); ++column) {
            widest = std::max(
                widest, metrics.horizontalAdvance(m_model->index(row, column).data().toString()));
        }
    }
    // Each new width paints the matrix a second time, so under a slider it changes only when it
    // must.
    constexpr int slack = 12;
    if (const int spare = m_matrix->horizontalHeader()->defaultSectionSize() - widest - 4;
        spare < 0 || spare > slack) {
        m_matrix->horizontalHeader()->setDefaultSectionSize(widest + 4);
    }
    m_matrix->setColumnWidth(m_model->sumColumn(),
                             m_matrix->horizontalHeader()->sectionSizeHint(m_model->sumColumn()));
    // New headings need a layout. Left to its timer, it would paint the matrix a second time.
    m_matrix->doItemsLayout();
    highlight({current, {}});
}

void ChainView::highlight(const ChainFocus& focus)
{
    m_diagram->setHighlight(focus);
    m_matrix->viewport()->update();
}

} // namespace grownups
