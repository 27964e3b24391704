#pragma once

#include "models/fields/field_model.h"

#include <QWidget>

class QAbstractItemDelegate;
class QGridLayout;
namespace grownups {

/// The view of a FieldModel: a caption, an editor and a note for each row, always open. Mappers
/// bind them to the model's three columns through a FieldDelegate.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    /// Horizontally it is one compact line, without sliders. The fields are made again for each new
    /// language.
    FieldForm(Document& document, const std::function<Fields()>& makeFields,
              Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    /// For fields that read a derived value, which can change when the document does not.
    void refresh() { m_model->setFollowing(isVisible()); }

private:
    /// One widget for each column of the model.
    using Row = std::array<QWidget*, FieldModel::ColumnCount>;

    Row makeRow(int row, Document& document);
    void place(int row, const Row& widgets);

    FieldModel* m_model;
    QAbstractItemDelegate* m_delegate;
    QGridLayout* m_grid;
    Qt::Orientation m_orientation;
};

} // namespace grownups
