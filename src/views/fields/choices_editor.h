#pragma once

#include "views/fields/field_editor.h"

#include <QCoreApplication>

class QLabel;

namespace grownups {

/// The chosen words in a line, and a searchable check list to change them.
class ChoicesEditor final : public FieldEditor
{
    Q_OBJECT

public:
    explicit ChoicesEditor(const Field& field);

    void display(const FieldState& state) override;

private:
    void openList(QWidget* anchor);

    QLabel* m_summary;
    FieldState m_state;
};

} // namespace grownups
