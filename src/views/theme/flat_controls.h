#pragma once

#include <QStyleOption>

namespace grownups::flat {

// How each control of the flat style looks. Geometry and dispatch are in FlatStyle.

inline constexpr double radius = 5;

bool isPrimary(const QStyleOption& option);
void paintButton(QPainter& painter, const QStyleOption& option);
/// The box of a line edit, spin box or combo box.
void paintInput(QPainter& painter, const QStyleOption& option);
void paintCheck(QPainter& painter, const QStyleOption& option);
void paintSlider(QPainter& painter, const QStyleOptionSlider& option, const QRectF& handle);
void paintScrollBar(QPainter& painter, const QStyleOption& option, const QRectF& handle);
void paintTab(QPainter& painter, const QStyleOptionTab& option, const QFont& font);
/// A tab bar that has this property is drawn as one box of segments.
inline constexpr const char* segmentedProperty = "segmented";
void paintSegment(QPainter& painter, const QStyleOptionTab& option, const QWidget& bar);
void paintHeaderSection(QPainter& painter, const QStyleOption& option);
void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option);
void paintFocus(QPainter& painter, const QStyleOption& option);

} // namespace grownups::flat
