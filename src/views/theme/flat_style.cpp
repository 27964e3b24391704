#include "views/theme/flat_style.h"

#include "views/theme/flat_controls.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace grownups {

namespace {

QFont fontOf(const QWidget* widget)
{
    return widget != nullptr ? widget->font() : QApplication::font();
}
int lineHeight(const QWidget* widget)
{
    return QFontMetrics(fontOf(widget)).height();
}

bool isSegmented(const QWidget* widget)
{
    return widget != nullptr && widget->property(flat::segmentedProperty).toBool();
}

QRect scrollHandle(const QStyleOptionSlider& bar)
{
    const bool horizontal = bar.orientation == Qt::Horizontal;
    const int track = horizontal ? bar.rect.width() : bar.rect.height();
    const double shown =
        bar.pageStep / std::max(1.0, static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep);
    const int length = std::min(track, std::max(28, qRound(track * shown)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      track - length, bar.upsideDown);
    return horizontal ? QRect(start, 0, length, bar.rect.height())
                      : QRect(0, start, bar.rect.width(), length);
}

/// A scroll bar without arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    const QRect handle = scrollHandle(bar);
    switch (part) {
    case QStyle::SC_ScrollBarSlider: return handle;
    case QStyle::SC_ScrollBarGroove: return bar.rect;
    case QStyle::SC_ScrollBarSubPage: return {bar.rect.topLeft(), handle.bottomRight()};
    case QStyle::SC_ScrollBarAddPage: return {handle.topLeft(), bar.rect.bottomRight()};
    default: return {};
    }
}

/// A copy of an option, for the base style to draw in other colours.
template <class Option>
Option recoloured(const QStyleOption* option,
                  std::initializer_list<std::pair<QPalette::ColorRole, QColor>> colours)
{
    Option copy = *qstyleoption_cast<const Option*>(option);
    for (const auto& [role, colour] : colours) {
        copy.palette.setColor(role, colour);
    }
    return copy;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // Some buttons take the focus only by Tab. A click on one would then act while a half-typed
    // value in a text box is not yet committed, so all of them take it by click too.
    if (widget->focusPolicy() == Qt::TabFocus) {
        widget->setFocusPolicy(Qt::StrongFocus);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const Theme theme = Theme::current();
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: flat::paintButton(*painter, *option); break;
    case PE_PanelLineEdit:
        // Without a frame it is part of a spin box or a combo box, which has drawn the panel.
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            flat::paintInput(*painter, *option);
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: flat::paintCheck(*painter, *option); break;
    case PE_FrameFocusRect:
        if (qobject_cast<const QPushButton*>(widget) == nullptr) {
            flat::paintFocus(*painter, *option);
        }
        break;
    case PE_PanelItemViewRow:
        if (option->state.testFlag(State_Selected)) {
            painter->fillRect(option->rect, theme.accentSoft);
        } else if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
                   item != nullptr && item->features.testFlag(QStyleOptionViewItem::Alternate)) {
            painter->fillRect(option->rect, option->palette.alternateBase());
        }
        break;
    case PE_IndicatorHeaderArrow:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option)) {
            paintChevron(*painter, QRectF(option->rect).center(), 6,
                         header->sortIndicator == QStyleOptionHeader::SortUp ? Qt::DownArrow
                                                                             : Qt::UpArrow,
                         theme.accent);
        }
        break;
    case PE_IndicatorArrowDown:
        // A tool button's corner has no room for one.
        if (qobject_cast<const QToolButton*>(widget) == nullptr) {
            paintChevron(*painter, QRectF(option->rect).center(), 7, Qt::DownArrow, theme.muted);
        }
        break;
    case PE_Frame:
    case PE_PanelTipLabel:
        paintBox(*painter, option->rect, 0, element == PE_Frame ? QColor() : theme.card,
                 theme.border);
        break;
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_PanelScrollAreaCorner: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const Theme theme = Theme::current();
    const auto drawAs = [&](const QStyleOption& other) {
        QProxyStyle::drawControl(element, &other, painter, widget);
    };
    switch (element) {
    case CE_PushButtonLabel:
        if (flat::isPrimary(*option)) {
            drawAs(
                recoloured<QStyleOptionButton>(option, {{QPalette::ButtonText, theme.onAccent}}));
        } else {
            drawAs(*option);
        }
        break;
    case CE_ItemViewItem:
        drawAs(recoloured<QStyleOptionViewItem>(option, {{QPalette::Highlight, theme.accentSoft},
                                                         {QPalette::HighlightedText, theme.text}}));
        break;
    case CE_ComboBoxLabel: {
        QStyleOptionComboBox box = *qstyleoption_cast<const QStyleOptionComboBox*>(option);
        const int room = subControlRect(CC_ComboBox, &box, SC_ComboBoxEditField, widget).width()
                         - (box.currentIcon.isNull() ? 0 : box.iconSize.width() + 4);
        box.currentText = box.fontMetrics.elidedText(box.currentText, Qt::ElideRight, room);
        drawAs(box);
        break;
    }
    case CE_HeaderLabel:
        drawAs(recoloured<QStyleOptionHeader>(option, {{QPalette::ButtonText, theme.muted}}));
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: flat::paintHeaderSection(*painter, *option); break;
    case CE_TabBarTab:
        if (const auto& tab = *qstyleoption_cast<const QStyleOptionTab*>(option);
            isSegmented(widget)) {
            flat::paintSegment(*painter, tab, *widget);
        } else {
            flat::paintTab(*painter, tab, fontOf(widget));
        }
        break;
    case CE_ProgressBar:
        flat::paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
        break;
    case CE_Splitter:
        // A wide handle is a gap between cards; a thin one is the line between panels.
        if (widget != nullptr && std::min(option->rect.width(), option->rect.height()) <= 1) {
            painter->fillRect(option->rect, theme.border);
        }
        break;
    default: drawAs(*option);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto part = [&](SubControl which) {
        return QRectF(proxy()->subControlRect(control, option, which, widget));
    };
    switch (control) {
    case CC_Slider:
        flat::paintSlider(*painter, *qstyleoption_cast<const QStyleOptionSlider*>(option),
                          part(SC_SliderHandle));
        break;
    case CC_ScrollBar:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar->maximum > bar->minimum) {
            flat::paintScrollBar(*painter, *option, part(SC_ScrollBarSlider));
        }
        break;
    case CC_SpinBox: flat::paintInput(*painter, *option); break;
    case CC_ComboBox:
        flat::paintInput(*painter, *option);
        paintChevron(*painter, part(SC_ComboBoxArrow).center(), lineHeight(widget) / 2.0,
                     Qt::DownArrow, Theme::current().muted);
        break;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar != nullptr && control == CC_ScrollBar) {
        return scrollBarPart(*bar, part);
    }
    if (control == CC_SpinBox && (part == SC_SpinBoxUp || part == SC_SpinBoxDown)) {
        return {};
    }
    if (control == CC_SpinBox && part == SC_SpinBoxEditField) {
        return option->rect.adjusted(3, 2, -3, -2);
    }
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(2, 0, 0, 0)
                                                                  : rect;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? rect.adjusted(2, 0, -2, 0)
               : rect;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = lineHeight(widget);
    const int height = line * 7 / 4;
    switch (type) {
    case CT_PushButton:
        return {contents.width() + line + 4, std::max(height + 2, contents.height())};
    case CT_ToolButton:
        return {std::max(contents.width() + 8, height), std::max(height, contents.height())};
    case CT_SpinBox: return {contents.width() + 10, height};
    case CT_ComboBox: return {size.width() + 4, height};
    case CT_LineEdit: return {size.width(), height};
    case CT_Slider: return {size.width(), line + 4};
    // With room for the selected tab's bold type.
    // A tab leaves room for its words in bold.
    case CT_TabBarTab:
        return isSegmented(widget) ? QSize(contents.width() * 23 / 20, height)
                                   : QSize(contents.width() * 11 / 10, line * 2);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_SliderLength:
    case PM_SliderThickness:
        // Fusion asks for a handle's size without its widget, whose font may be a slide's.
        return (option != nullptr ? option->fontMetrics.height() : lineHeight(widget)) + 2;
    case PM_ButtonIconSize: return lineHeight(widget) + 2;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_TabBarTabHSpace: return lineHeight(widget);
    case PM_HeaderMargin: return 5;
    case PM_ToolTipLabelFrameWidth: return 6;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (icon) {
    case SP_MessageBoxQuestion: return lineIcon(QStringLiteral("question"));
    case SP_MessageBoxInformation: return lineIcon(QStringLiteral("information"));
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return lineIcon(QStringLiteral("warning"));
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* extra) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Slider_PageSetButtons: return Qt::NoButton;
    case SH_ToolTip_WakeUpDelay: return 350;
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_TabBar_AllowWheelScrolling:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, extra);
    }
}

} // namespace grownups
