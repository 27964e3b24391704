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
        const QRectF chip = QRectF(option.rect).adjusted(0, 0, -3, -3);
        paintBox(*painter, chip, flat::radius, advances ? theme.accentSoft : theme.window,
                 hovered ? theme.accent : theme.grid);

        const QFont small = smaller(option.font);
        const double line = QFontMetricsF(small).height();
        const QColor strong = advances ? theme.accent : theme.text;
        const QString result = index.data(RollModel::ResultRole).toString();
        const QString odds = index.data(RollModel::OddsRole).toString();
        const QRectF row(chip.left() + 3, chip.center().y() - line, chip.width() - 6, line);
        painter->save();
        if (chip.height() > 4 * line) {
            paintText(*painter, row.translated(0, -0.7 * line), index.data().toString(), small,
                      theme.muted, Qt::AlignHCenter);
            paintText(*painter, row.translated(0, 0.5 * line), result,
                      scaled(option.font, 1, QFont::Bold), strong, Qt::AlignHCenter);
            paintText(*painter, row.translated(0, 1.7 * line), odds, small, theme.muted,
                      Qt::AlignHCenter);
        } else {
            const QString faces = index.data(RollModel::FacesRole).toString();
            const QRectF die(
                row.topLeft(),
                QSizeF(std::max(line, QFontMetricsF(small).horizontalAdvance(faces) + 3), line));
            paintBox(*painter, die, 3, theme.card, theme.muted);
            paintText(*painter, die, faces, small, theme.text, Qt::AlignHCenter);
            paintText(*painter, row, odds, small, theme.muted, Qt::AlignRight);
            paintText(*painter, row.translated(0, line), result, small, strong);
        }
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
    setWrapping(true);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &RollList::play);
    connect(m_model, &RollModel::dataChanged, this, &RollList::arrange);
}

QSize RollList::sizeHint() const
{
    // Two rows always, so that the panel keeps its height under a slider.
    return {0, 2 * (2 * QFontMetrics(smaller(font())).height() + 8)};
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
    const QFontMetrics metrics(smaller(font()));
    int widest = 1;
    // The longest figures are at the end.
    for (int row = std::max(0, count - 2); row < count; ++row) {
        const auto width = [&](int role) {
            return metrics.horizontalAdvance(m_model->index(row).data(role).toString());
        };
        widest = std::max({widest, width(RollModel::FacesRole) + width(RollModel::OddsRole) + 10,
                           width(RollModel::ResultRole) + 8});
    }
    // The list always keeps a scroll bar's width free.
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1;
    const int columns = std::max(
        1, std::min(room / (widest - 3),
                    count <= 4 || room / count > 5 * metrics.height() ? count : (count + 1) / 2));
    if (const QSize grid(room / columns, count <= columns ? height() : height() / 2);
        grid != gridSize()) {
        setGridSize(grid);
    }
}

void RollList::play(const QModelIndex& index)
{
    if (index.isValid()) {
        UserActions(m_document).play(Repeat::Once, m_model->rollAt(index));
    }
}

} // namespace grownups
