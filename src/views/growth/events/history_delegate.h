#pragma once

#include <QStyledItemDelegate>

namespace grownups {

/// Draws a row of the history in one line, and the selected one with its reasons under it.
class HistoryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int closedHeight(const QFont& font);
    static int openHeight(const QModelIndex& index, const QFont& font, int width);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace grownups
