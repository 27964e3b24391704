#pragma once

#include "views/fields/field_editor.h"

class QSlider;
class QSpinBox;

namespace grownups {

/// A slider for the values near the one in hand, and a box for all of them.
class NumberEditor final : public FieldEditor
{
public:
    enum class Slider : std::uint8_t { Shown, Hidden };

    NumberEditor(const Field& field, Slider slider);

    void display(const FieldState& state) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setDragging(bool dragging);
    void fitScale();

    QSlider* m_slider;
    QSpinBox* m_box;
    Range m_usual;

    int m_value = 0;
    bool m_isPartOfWhole = false;
    bool m_dragging = false;
};

} // namespace grownups
