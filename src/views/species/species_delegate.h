#pragma once

#include <QStyledItemDelegate>

namespace grownups {

/// Draws a species with its glyph, struck out if genocided, and starred if the user has edited it.
class SpeciesDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace grownups
