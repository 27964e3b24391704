#pragma once

#include "views/fields/field_editor.h"

class QSlider;
class QSpinBox;

namespace grownups {

/// A slider for the usual values, and a box for all of them.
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

    QSlider* m_slider;
    QSpinBox* m_box;
    bool m_dragging = false;
};

} // namespace grownups
