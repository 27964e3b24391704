#pragma once

#include <QStyledItemDelegate>

namespace grownups {

/// Paints the cells of a VerdictModel: headings, wrapped words, and marks for yes and no.
class VerdictDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// The room at each side of a cell's words.
    static constexpr int padding = 6;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace grownups
