#include "views/species/species_delegate.h"

#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

namespace grownups {

void SpeciesDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    const Theme theme = Theme::current();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, theme.accentSoft);
    }
    QRectF rect = QRectF(option.rect).adjusted(4, 0, -4, 0);
    const QString words = displayText(index.data(), option.locale);
    const QVariant glyph = index.data(GlyphRole);
    painter->save();
    if (glyph.isValid()) {
        const double side = rect.height() - 4;
        paintGlyph(*painter, QRectF(rect.left(), rect.top() + 2, side, side), glyph.value<Glyph>());
        rect.setLeft(rect.left() + side + 7);
        QFont font = option.font;
        font.setStrikeOut(index.data(GenocidedRole).toBool());
        if (index.data(EditedRole).toBool()) {
            rect.setRight(rect.right() - 10);
            const double end =
                std::min(rect.right(), rect.left() + option.fontMetrics.horizontalAdvance(words));
            paintEditedMark(*painter, {end + 7, rect.center().y() - 1});
        }
        paintText(*painter, rect, words, font, font.strikeOut() ? theme.danger : theme.text);
    } else {
        paintText(*painter, rect, words, option.font, theme.muted,
                  Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toUInt()));
    }
    painter->restore();
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        flat::paintFocus(*painter, option);
    }
}

QSize SpeciesDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int height = option.fontMetrics.height() * 8 / 5;
    const int glyph = index.data(GlyphRole).isValid() ? height + 14 : 0;
    return {glyph + option.fontMetrics.horizontalAdvance(displayText(index.data(), option.locale))
                + 10,
            height};
}

} // namespace grownups
