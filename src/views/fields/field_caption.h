#pragma once

#include <QPersistentModelIndex>
#include <QWidget>

class QLabel;
class QToolButton;
namespace grownups {

/// A field's label, with the button that takes back an edit.
class FieldCaption : public QWidget
{
    Q_OBJECT

public:
    /// Without `isWanted` it is shown only while there is an edit to take back.
    FieldCaption(const QString& key, bool isWanted, QWidget* parent);

    /// A long one wraps.
    void setLong(bool isLong);
    void display(const QModelIndex& index);

Q_SIGNALS:
    void reverted();

protected:
    bool event(QEvent* event) override;

private:
    QLabel* m_label;
    QToolButton* m_revert;
    bool m_isWanted;
    QPersistentModelIndex m_index;
};

} // namespace grownups
