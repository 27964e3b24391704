#include "views/fields/number_editor.h"

#include <QKeyEvent>
#include <QSlider>
#include <QSpinBox>
#include <QStyle>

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

/// Where single steps matter, as with levels, each gets several pixels: the slider has only a
/// window of the usual values. The window stays put until the value comes near one of its ends.
Range scaleFor(int value, Range usual, Range now, int pixels)
{
    constexpr int mostSingleSteps = 60;
    constexpr int pixelsPerStep = 5;
    constexpr int fewestSteps = 12;
    // A window that hid only a value or two would look like a fault.
    constexpr int tooFewToHide = 2;
    const Range whole = usual.including(value);
    const int steps = std::max(fewestSteps, pixels / pixelsPerStep);
    if (usual.max - usual.min > mostSingleSteps || whole.max - whole.min <= steps + tooFewToHide) {
        return whole;
    }
    const bool hasRoom = (value > now.min + 1 || now.min == whole.min)
                         && (value < now.max - 1 || now.max == whole.max);
    if (now.max - now.min == steps && now.contains(value) && whole.contains(now.min)
        && whole.contains(now.max) && hasRoom) {
        return now;
    }
    const int first = std::clamp(value - steps / 2, whole.min, whole.max - steps);
    return {first, first + steps};
}

} // namespace

NumberEditor::NumberEditor(const Field& field, Slider slider)
    : m_slider(new QSlider(Qt::Horizontal)), m_box(new NumberBox)
{
    addControl(m_slider, field);
    addControl(m_box, field, 0);
    m_slider->installEventFilter(this);
    m_box->installEventFilter(this);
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
    m_value = state.value.toInt();
    m_usual = state.usualRange == Range{} ? state.range : state.usualRange;
    m_isPartOfWhole = state.isPartOfWhole;
    fitScale();
    const QSignalBlocker quiet(m_box);
    dynamic_cast<NumberBox&>(*m_box).allow(state.range);
    m_box->setValue(m_value);
}

void NumberEditor::fitScale()
{
    const QSignalBlocker quiet(m_slider);
    // The scale must not shift under the user's hand.
    if (!m_dragging) {
        const int length =
            m_slider->width() - style()->pixelMetric(QStyle::PM_SliderLength, nullptr, m_slider);
        const Range scale =
            m_isPartOfWhole
                ? m_usual
                : scaleFor(m_value, m_usual, {m_slider->minimum(), m_slider->maximum()}, length);
        m_slider->setRange(scale.min, scale.max);
        m_slider->setPageStep(std::max(1, (scale.max - scale.min) / 10));
    }
    m_slider->setValue(m_value);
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
    case QEvent::Resize: fitScale(); break;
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
        // Later, since the slider has yet to see the release, on the scale that it was dragged on.
        QMetaObject::invokeMethod(this, &NumberEditor::fitScale, Qt::QueuedConnection);
    }
}

} // namespace grownups
