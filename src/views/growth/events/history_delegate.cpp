#include "views/growth/events/history_delegate.h"

#include "models/growth/history_model.h"
#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

namespace {

constexpr int padding = 6;

/// The reasons run on as one paragraph, which takes far fewer lines in a narrow panel.
QString reasonsOf(const QModelIndex& index)
{
    return index.data(HistoryModel::DetailsRole).toString().replace(u'\n', u' ');
}

} // namespace

int HistoryDelegate::closedHeight(const QFont& font)
{
    return QFontMetrics(font).height() * 3 / 2;
}

int HistoryDelegate::openHeight(const QModelIndex& index, const QFont& font, int width)
{
    const QRect room(0, 0, width - 2 * padding, 0);
    return closedHeight(font)
           + QFontMetrics(smaller(font))
                 .boundingRect(room, Qt::TextWordWrap, reasonsOf(index))
                 .height()
           + padding;
}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Theme theme = Theme::current();
    const bool open = option.state.testFlag(QStyle::State_Selected);
    const QFont small = smaller(option.font);
    painter->save();
    painter->fillRect(option.rect, theme.card);
    if (open) {
        paintBox(*painter, option.rect, flat::radius, theme.accentSoft);
    }

    QRectF line(option.rect.left() + padding, option.rect.top(), option.rect.width() - 2 * padding,
                closedHeight(option.font));
    if (open) {
        painter->setFont(small);
        painter->setPen(theme.text);
        painter->drawText(QRectF(line.bottomLeft(), QSizeF(line.width(), option.rect.height())),
                          Qt::TextWordWrap, reasonsOf(index));
    }
    if (const int number = index.data(HistoryModel::NumberRole).toInt(); number > 0) {
        const QString digits = QString::number(number);
        paintText(*painter, line, digits, small, theme.muted);
        line.setLeft(line.left() + textWidth(digits, small) + padding);
    }
    const bool isMilestone = index.data(HistoryModel::MilestoneRole).toBool();
    QFont font = scaled(option.font, 1, isMilestone ? QFont::Bold : QFont::Normal);
    font.setItalic(index.data(HistoryModel::LeftOutRole).toBool());
    const QString headline = index.data().toString();
    const QString result = index.data(HistoryModel::ResultRole).toString();
    const double beside = line.width() - textWidth(result, small) - padding;
    // A milestone's words matter more than its figures.
    if (!isMilestone || textWidth(headline, font) <= beside) {
        paintText(*painter, line, result, small, theme.muted, Qt::AlignRight);
        line.setWidth(beside);
    }
    paintText(*painter, line, headline, font, font.italic() ? theme.muted : theme.text);
    painter->restore();
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        flat::paintFocus(*painter, option);
    }
}

} // namespace grownups
