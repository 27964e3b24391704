#include "views/fields/number_editor.h"

#include <QKeyEvent>
#include <QSlider>
#include <QSpinBox>

namespace grownups {

namespace {

/// Lets any number be typed, so that the field can say what is wrong with it. A plain spin box
/// would swallow the last digit of "310", and leave 31 without a word.
class NumberBox final : public QSpinBox
{
public:
    NumberBox()
    {
        constexpr int widest = 999'999;
        setRange(-widest, widest);
        setKeyboardTracking(false);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(u'0') * m_digits + 14,
                QSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
    void stepBy(int steps) override { setValue(m_allowed.clamp(value() + steps)); }

    void allow(Range range)
    {
        m_allowed = range;
        const int digits = std::max(4, static_cast<int>(QString::number(range.max).size()));
        if (std::exchange(m_digits, digits) != digits) {
            updateGeometry();
        }
    }

private:
    Range m_allowed;
    int m_digits = 4;
};

bool isStepKey(const QKeyEvent& event)
{
    return event.key() >= Qt::Key_Left && event.key() <= Qt::Key_PageDown && !event.isAutoRepeat();
}

} // namespace

NumberEditor::NumberEditor(const Field& field, Slider slider)
    : m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberBox)
{
    addControl(m_slider, field);
    addControl(m_box, field, 0);
    m_box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (slider == Slider::Hidden) {
        m_slider->hide();
        setSizePolicy(m_box->sizePolicy());
    }
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { Q_EMIT edited(value); });
    connect(m_box, &QSpinBox::valueChanged, this, [this](int value) { Q_EMIT edited(value); });
}

void NumberEditor::display(const FieldState& state)
{
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietBox(m_box);
    const int value = state.value.toInt();
    // The scale must not shift under the user's hand.
    if (!m_dragging) {
        const Range scale =
            (state.usualRange == Range{} ? state.range : state.usualRange).including(value);
        m_slider->setRange(scale.min, scale.max);
        m_slider->setPageStep(std::max(1, (scale.max - scale.min) / 10));
    }
    m_slider->setValue(value);
    dynamic_cast<NumberBox&>(*m_box).allow(state.range);
    m_box->setValue(value);
}

bool NumberEditor::eventFilter(QObject* watched, QEvent* event)
{
    // A press on the groove moves the slider before it signals being pressed, so watch the input.
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: setDragging(watched == m_slider); break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (isStepKey(dynamic_cast<QKeyEvent&>(*event))) {
            setDragging(event->type() == QEvent::KeyPress);
        }
        break;
    case QEvent::MouseButtonRelease:
    case QEvent::FocusOut:
    case QEvent::Hide: setDragging(false); break;
    default: break;
    }
    return FieldEditor::eventFilter(watched, event);
}

void NumberEditor::setDragging(bool dragging)
{
    if (std::exchange(m_dragging, dragging) == dragging) {
        return;
    }
    if (dragging) {
        Q_EMIT dragStarted();
    } else {
        Q_EMIT dragEnded();
    }
}

} // namespace grownups
