#pragma once

#include "views/fields/field_editor.h"

class QComboBox;
class QPushButton;
class QSpinBox;

namespace grownups {

/// A species' attacks, each with its kind, its damage and its dice.
class AttacksEditor final : public FieldEditor
{
    Q_OBJECT

public:
    explicit AttacksEditor(const Field& field);

    void label(const QString& name, const QString& hint) override;
    void display(const FieldState& state) override;

private:
    struct Row {
        QWidget* frame;
        QComboBox* kind;
        QComboBox* damage;
        QSpinBox* dice;
        QSpinBox* sides;
    };

    Row makeRow(std::size_t place);
    void change(const std::function<void(Attacks&)>& edit);

    Attacks m_attacks;
    std::vector<Row> m_rows;
    QPushButton* m_add;
};

} // namespace grownups
