#pragma once

#include "models/fields/field.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace grownups {

/// A line of editors for each item of a list, with buttons to add and remove items.
class FieldListForm : public QWidget
{
public:
    FieldListForm(Document& document, std::function<FieldList()> makeList,
                  QWidget* parent = nullptr);

private:
    QWidget* makeLine(std::size_t row);
    void refresh();

    Document& m_document;
    std::function<FieldList()> m_makeList;
    FieldList m_list;
    QBoxLayout* m_lines;

    QPushButton* m_add;
};

} // namespace grownups
