#pragma once

#include "models/fields/field_model.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace grownups {

class FieldEditor;

/// The view of a FieldModel: a label and an editor for each row, always open.
class FieldForm : public QWidget
{
    Q_OBJECT

public:
    /// Horizontally it is one compact line, without sliders. The fields are made again for each new
    /// language.
    FieldForm(Document& document, const std::function<Fields()>& makeFields,
              Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

private:
    struct Row {
        QWidget* caption; ///< The label, with the button that reverts an edit.
        QLabel* label;
        QToolButton* revert;
        FieldEditor* editor;
        QLabel* note;
    };

    Row makeRow(int row, Document& document);
    void place(int row, const Row& widgets);
    bool isCaptioned(const Field& field) const;
    void label(int row);
    void display(int row);

    FieldModel* m_model;
    QGridLayout* m_grid;
    Qt::Orientation m_orientation;
    std::vector<Row> m_rows;
};

} // namespace grownups
