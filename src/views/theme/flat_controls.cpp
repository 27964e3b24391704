#include "views/theme/flat_controls.h"

#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QWidget>

namespace grownups::flat {

namespace {

bool is(const QStyleOption& option, QStyle::StateFlag state)
{
    return option.state.testFlag(state);
}
bool isHovered(const QStyleOption& option)
{
    return is(option, QStyle::State_MouseOver) && is(option, QStyle::State_Enabled);
}
bool showsFocus(const QStyleOption& option)
{
    return is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
}

} // namespace

bool isPrimary(const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton)
           && is(option, QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option)
{
    const Theme theme = Theme::current();
    const bool down = is(option, QStyle::State_Sunken);
    const bool on = is(option, QStyle::State_On);
    QColor fill = on ? theme.accentSoft : theme.card;
    QColor outline = on ? theme.accent : theme.border;
    if (isPrimary(option)) {
        fill = outline = theme.accent;
    }
    if (down || isHovered(option)) {
        fill = blend(fill, theme.text, down ? 0.14 : 0.06);
    }
    if (is(option, QStyle::State_AutoRaise) && !on) {
        outline = QColor();
    }
    paintBox(painter, option.rect, radius, fill, outline);
    if (showsFocus(option)) {
        paintBox(painter, option.rect, radius, {}, isPrimary(option) ? theme.text : theme.accent,
                 2);
    }
}

void paintInput(QPainter& painter, const QStyleOption& option)
{
    const Theme theme = Theme::current();
    const QColor fill = is(option, QStyle::State_Enabled) ? theme.card : theme.window;
    if (is(option, QStyle::State_HasFocus)) {
        paintBox(painter, option.rect, radius, fill, theme.accent, 1.5);
    } else {
        paintBox(painter, option.rect, radius, fill,
                 isHovered(option) ? theme.muted : theme.border);
    }
}

void paintCheck(QPainter& painter, const QStyleOption& option)
{
    const Theme theme = Theme::current();
    const QRectF box = option.rect;
    const QColor strong = is(option, QStyle::State_Enabled) ? theme.accent : theme.border;
    if (!is(option, QStyle::State_On)) {
        paintBox(painter, box, 3, theme.card,
                 isHovered(option) ? strong : blend(theme.border, theme.muted, 0.6));
        return;
    }
    paintBox(painter, box, 3, strong);
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(theme.onAccent, box.width() / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.76, 0.32)}));
    painter.restore();
}

void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle)
{
    const Theme theme = Theme::current();
    const QColor strong = is(option, QStyle::State_Enabled) ? theme.accent : theme.border;
    const double size = handle.width();
    const QPointF centre(handle.center().x(), QRectF(option.rect).center().y());
    QRectF groove(option.rect.left() + 2, centre.y() - size / 8, option.rect.width() - 4, size / 4);
    paintBox(painter, groove, size / 8, theme.border);
    groove.setRight(centre.x());
    paintBox(painter, groove, size / 8, strong);

    const QRectF knob(centre.x() - size / 2, centre.y() - size / 2, size, size);
    const bool focused = is(option, QStyle::State_HasFocus);
    paintBox(painter, knob, size / 2, strong, focused ? theme.text : theme.card,
             isHovered(option) && !focused ? 1 : 2);
}

void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRectF& handle)
{
    const Theme theme = Theme::current();
    paintBox(painter, handle.adjusted(2, 2, -2, -2), 3,
             blend(theme.border, theme.muted, isHovered(option) ? 0.7 : 0.2));
}

void paintTab(QPainter& painter, const QStyleOptionTab& option, const QFont& font)
{
    const Theme theme = Theme::current();
    const bool selected = is(option, QStyle::State_Selected);
    const QRectF rect = option.rect;
    if (selected || isHovered(option)) {
        paintBox(painter, QRectF(rect.left() + 4, rect.bottom() - 2.5, rect.width() - 8, 2.5), 1,
                 selected ? theme.accent : theme.border);
    }
    paintText(painter, rect, option.text, scaled(font, 1, selected ? QFont::Bold : QFont::Normal),
              selected ? theme.accent : theme.muted, Qt::AlignHCenter);
    constexpr int iconSide = 10;
    option.icon.paint(&painter, option.rect.right() - iconSide, option.rect.top() + iconSide / 2,
                      iconSide, iconSide);
    if (showsFocus(option)) {
        paintBox(painter, rect.adjusted(0, 1, 0, -3), radius, {}, theme.accent);
    }
}

void paintSegment(QPainter& painter, const QStyleOptionTab& option, const QWidget& bar)
{
    const Theme theme = Theme::current();
    const bool selected = is(option, QStyle::State_Selected);
    painter.save();
    painter.setClipRect(option.rect);
    paintBox(painter, QRect(0, option.rect.top(), bar.sizeHint().width(), option.rect.height()),
             radius + 1, theme.window, theme.border);
    painter.restore();
    if (selected) {
        paintBox(painter, option.rect.adjusted(2, 2, -2, -2), radius - 1, theme.card,
                 showsFocus(option) ? theme.accent : theme.border);
    }
    const QColor quiet = isHovered(option) ? theme.text : theme.muted;
    paintText(painter, option.rect, option.text,
              scaled(bar.font(), 1, selected ? QFont::Bold : QFont::Normal),
              selected ? theme.accent : quiet, Qt::AlignHCenter);
}

void paintHeaderSection(QPainter& painter, const QStyleOption& option)
{
    const Theme theme = Theme::current();
    painter.fillRect(option.rect, isHovered(option) ? theme.window : theme.card);
    painter.fillRect(QRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1),
                     theme.grid);
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option)
{
    const Theme theme = Theme::current();
    QRectF bar(option.rect.left(), QRectF(option.rect).center().y() - 3, option.rect.width(), 6);
    paintBox(painter, bar, 3, theme.border);
    bar.setWidth(bar.width() * std::max(0, option.progress - option.minimum)
                 / std::max(1, option.maximum - option.minimum));
    paintBox(painter, bar, 3, theme.accent);
}

void paintFocus(QPainter& painter, const QStyleOption& option)
{
    if (is(option, QStyle::State_KeyboardFocusChange)) {
        paintBox(painter, option.rect, 3, {}, Theme::current().accent);
    }
}

} // namespace grownups::flat
