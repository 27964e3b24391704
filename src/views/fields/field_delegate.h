#pragma once

#include <QStyledItemDelegate>

namespace grownups {

/// Carries a FieldModel's cells to the captions, editors and notes of a form, and edits back.
class FieldDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* widget, const QModelIndex& index) const override;
    void setModelData(QWidget* widget, QAbstractItemModel* model,
                      const QModelIndex& index) const override;

protected:
    /// These editors are always open and commit for themselves, so no key closes one.
    bool eventFilter(QObject* /*watched*/, QEvent* /*event*/) override { return false; }
};

} // namespace grownups
