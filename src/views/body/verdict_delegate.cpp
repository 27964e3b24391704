#include "views/body/verdict_delegate.h"

#include "models/body/verdict_model.h"
#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QPainter>
#include <QTableView>

namespace grownups {

namespace {

bool isHeading(const QModelIndex& index)
{
    return index.data(VerdictModel::HeadingRole).toBool();
}

QFont fontOfWords(const QFont& font, const QModelIndex& index)
{
    if (isHeading(index)) {
        return smaller(font, QFont::Bold);
    }
    return index.column() == 0 ? font : smaller(font);
}

/// A tick or a cross, so that no answer depends on colour.
void paintMark(QPainter& painter, const QPointF& centre, double radius, bool yes, const QColor& ink)
{
    const auto at = [&](double x, double y) { return centre + radius * QPointF(x, y); };
    painter.setPen(QPen(ink, radius / 4.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (yes) {
        painter.drawPolyline(QPolygonF({at(-0.45, 0.03), at(-0.12, 0.36), at(0.46, -0.32)}));
    } else {
        painter.drawLine(at(-0.38, -0.38), at(0.38, 0.38));
        painter.drawLine(at(-0.38, 0.38), at(0.38, -0.38));
    }
}

void paintAnswer(QPainter& painter, const QRectF& place, const QVariant& answer, const QFont& font)
{
    const Theme theme = Theme::current();
    if (answer.typeId() != QMetaType::Bool) {
        paintText(painter, place, answer.toString(), scaled(font, 1, QFont::Bold), theme.accent,
                  Qt::AlignHCenter);
        return;
    }
    const double radius = QFontMetricsF(font).height() * 0.48;
    if (answer.toBool()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawEllipse(place.center(), radius, radius);
    }
    paintMark(painter, place.center(), radius, answer.toBool(),
              answer.toBool() ? theme.onAccent : theme.muted);
}

void paintGhost(QPainter& painter, const QRectF& place, const QVariant& answer, const QFont& font)
{
    const QColor ink = Theme::current().whatIf;
    const double radius = QFontMetricsF(font).height() * 0.48;
    QRectF outline(0, 0, 2 * radius, 2 * radius);
    if (answer.typeId() == QMetaType::Bool) {
        paintMark(painter, place.center(), radius, answer.toBool(), ink);
    } else {
        paintText(painter, place, answer.toString(), smaller(font), ink, Qt::AlignHCenter);
        outline.setWidth(textWidth(answer.toString(), smaller(font)) + radius * 1.2);
    }
    outline.moveCenter(place.center());
    painter.setPen(QPen(ink, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    const double corner = answer.typeId() == QMetaType::Bool ? radius : radius / 3;
    painter.drawRoundedRect(outline, corner, corner);
}

/// A ghost stands on the left, with an arrow to what the what-if has made of it.
void paintVerdict(QPainter& painter, const QRectF& cell, const QModelIndex& index,
                  const QFont& font)
{
    const Theme theme = Theme::current();
    const QVariant unedited = index.data(VerdictModel::UneditedRole);
    QRectF place = cell;
    painter.setRenderHint(QPainter::Antialiasing);
    if (unedited.isValid() || index.data(VerdictModel::ChangedRole).toBool()) {
        paintBox(painter, cell.adjusted(1, 1, -1, -1), flat::radius,
                 unedited.isValid() ? theme.whatIfSoft : theme.accentSoft);
    }
    if (unedited.isValid()) {
        place.setWidth(cell.width() / 2 - 3);
        paintGhost(painter, place, unedited, font);
        paintChevron(painter, cell.center(), 5, Qt::RightArrow, theme.whatIf);
        place.moveRight(cell.right());
    }
    paintAnswer(painter, place, index.data(VerdictModel::AnswerRole), font);
}

} // namespace

QSize VerdictDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int width = qobject_cast<const QTableView*>(option.widget)->columnWidth(index.column());
    int height = option.fontMetrics.height();
    if (!isHeading(index) && !index.data(VerdictModel::AnswerRole).isValid()) {
        height = QFontMetrics(fontOfWords(option.font, index))
                     .boundingRect(QRect(0, 0, width - 2 * padding, 0), Qt::TextWordWrap,
                                   index.data().toString())
                     .height();
    }
    return {width, height + 5};
}

void VerdictDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Theme theme = Theme::current();
    painter->save();
    painter->fillRect(option.rect, isHeading(index) ? theme.window : theme.card);
    painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), theme.grid);
    if (index.data(VerdictModel::AnswerRole).isValid()) {
        paintVerdict(*painter, option.rect, index, option.font);
    } else {
        painter->setFont(fontOfWords(option.font, index));
        painter->setPen(index.column() == 0 ? theme.text : theme.muted);
        painter->drawText(option.rect.adjusted(padding, 0, -padding, 0),
                          static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap,
                          index.data().toString());
    }
    painter->restore();
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        flat::paintFocus(*painter, option);
    }
}

} // namespace grownups
