#include "views/growth/events/roll_list.h"

#include "document/scenario/user_actions.h"
#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/translation.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace grownups {

namespace {

/// A narrow chip leaves out the odds, and has smaller type.
enum class ChipForm : std::uint8_t { Full, Narrow };

struct ChipWords {
    QString caption;
    QFont captionFont;
    QString result;
    QFont resultFont;

    double width() const
    {
        return std::max(textWidth(caption, captionFont), textWidth(result, resultFont));
    }
};

ChipWords chipWordsOf(const QModelIndex& index, const QFont& font, ChipForm form)
{
    const bool isFull = form == ChipForm::Full;
    QString caption = index.data().toString();
    if (isFull) {
        caption += QStringLiteral(" · ") + index.data(RollModel::OddsRole).toString();
    }
    return {caption, smaller(font), index.data(RollModel::ResultRole).toString(),
            scaled(isFull ? font : smaller(font), 1, QFont::Bold)};
}

class ChipDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return qobject_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme theme = Theme::current();
        const bool advances = index.data(RollModel::AdvancesRole).toBool();
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRectF chip = QRectF(option.rect).adjusted(0, 0, -3, 0);
        paintBox(*painter, chip, flat::radius, advances ? theme.accentSoft : theme.window,
                 hovered ? theme.accent : theme.grid);

        ChipWords words = chipWordsOf(index, option.font, ChipForm::Full);
        if (words.width() > chip.width()) {
            words = chipWordsOf(index, option.font, ChipForm::Narrow);
        }
        const double line = QFontMetricsF(words.captionFont).height();
        const QColor strong = advances ? theme.accent : theme.text;
        const QRectF row(chip.left(), chip.center().y() - line, chip.width(), line);
        painter->save();
        paintText(*painter, row, words.caption, words.captionFont, theme.muted, Qt::AlignHCenter);
        paintText(*painter, row.translated(0, line), words.result, words.resultFont, strong,
                  Qt::AlignHCenter);
        painter->restore();
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            flat::paintFocus(*painter, option);
        }
    }
};

} // namespace

RollList::RollList(Document& document, QWidget* parent)
    : QListView(parent), m_document(document), m_model(new RollModel(document, this))
{
    setObjectName("rolls");
    giveName(this, [] { return tr("Possible rolls"); });
    setModel(m_model);
    setItemDelegate(new ChipDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setFlow(LeftToRight);

    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &RollList::play);
    connect(m_model, &RollModel::dataChanged, this, &RollList::arrange);
}

QSize RollList::sizeHint() const
{
    // One row, which scrolls, so that the panel keeps its height under a slider.
    return {0, 2 * fontMetrics().height() + 6 + style()->pixelMetric(QStyle::PM_ScrollBarExtent)};
}

void RollList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    arrange();
}

void RollList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
        || event->key() == Qt::Key_Space) {
        play(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void RollList::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Two quick clicks are two rolls.
    mousePressEvent(event);
}

void RollList::arrange()
{
    const int count = m_model->rowCount();
    double narrow = 1;
    double full = 1;
    // The longest figures are at the end.
    for (int row = std::max(0, count - 2); row < count; ++row) {
        const QModelIndex index = m_model->index(row);
        narrow = std::max(narrow, chipWordsOf(index, font(), ChipForm::Narrow).width());
        full = std::max(full, chipWordsOf(index, font(), ChipForm::Full).width());
    }
    // The chips are narrow only if that saves scrolling.
    const int share = width() / std::max(1, count);
    const QSize grid(narrow + 5 <= share ? share : qCeil(full) + 8,
                     height() - style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    if (grid != gridSize()) {
        setGridSize(grid);
    }
    // Left to its timer, the layout would come after a first paint and cause a second.
    executeDelayedItemsLayout();
}

void RollList::play(const QModelIndex& index)
{
    if (index.isValid()) {
        UserActions(m_document).play(Repeat::Once, m_model->rollAt(index));
    }
}

} // namespace grownups
