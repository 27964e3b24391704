#include "views/lessons/editor/slide_controls_form.h"

#include "document/lessons/lesson_edits.h"
#include "io/input_error.h"
#include "io/lessons/number_lists.h"
#include "models/lessons/slide_fields.h"
#include "views/pages/exhibit.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// Calls `show` with the slide in the preview, whenever it or the language is another.
void followPreview(const LiveSlide& preview, QWidget* widget,
                   const std::function<void(const Slide&)>& show)
{
    const auto refresh = [&preview, show] { show(preview.slide()); };
    QObject::connect(&preview, &LiveSlide::slideShown, widget, refresh);
    keepTranslated(widget, refresh);
}

QSpinBox* makeLimitBox(const QString& key, const Phrase& name)
{
    auto* box = new QSpinBox;
    box->setObjectName(key);
    giveName(box, name);
    box->setKeyboardTracking(false);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(box->fontMetrics().height() * 7 / 2);
    return box;
}

} // namespace

SlideControlsForm::SlideControlsForm(Document& document, std::shared_ptr<LiveSlide> preview,
                                     QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(std::move(preview))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    // The experiments come first.
    std::array controls = allOf<Control>();
    std::ranges::stable_partition(controls, [](Control control) {
        return experimentOf({.controls = {control}}).has_value();
    });
    for (const Control control : controls) {
        layout->addWidget(makeControl(control));
    }
    layout->addWidget(makePresses());
}

QWidget* SlideControlsForm::makeControl(Control control)
{
    const QString key = text::keyOf(control);
    auto* offered = new QCheckBox;
    offered->setObjectName(u"offer-"_s + key);
    offered->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QSpinBox* least = makeLimitBox(u"least-"_s + key, [control] {
        return text::fill(tr("%1: at least"), SlideFields::label(control));
    });
    QSpinBox* most = makeLimitBox(u"most-"_s + key, [control] {
        return text::fill(tr("%1: at most"), SlideFields::label(control));
    });
    QWidget* limits = row({least, new QLabel(u"–"_s), most}, 3);

    connect(offered, &QCheckBox::clicked, this, [this, control](bool isOffered) {
        LessonEdits(m_document).changeSlide([=](Slide& slide) {
            slide.controls.set(control, isOffered);
            slide.limits.erase(control);
            // They share one die.
            if (isOffered && (control == Control::Dice || control == Control::Tries)) {
                slide.controls.set(control == Control::Dice ? Control::Tries : Control::Dice,
                                   false);
            }
        });
    });
    // The end that was just set wins, and takes the other along.
    const auto setLimits = [this, control](int from, int to) {
        // The slide's own value moves inside them.
        const Range limits{from, to};
        m_preview->restart();
        Document& preview = m_preview->document();
        SlideFields::setNumber(
            control, limits.clamp(SlideFields::numberOf(control, preview).value().value), preview);
        LessonEdits(m_document).changeSlide([=, state = m_preview->state()](Slide& slide) {
            slide.limits[control] = limits;
            slide.scenario = state.scenario;
            slide.view = state.view;
        });
    };
    connect(least, &QSpinBox::valueChanged, this,
            [=](int value) { setLimits(value, std::max(value, most->value())); });
    connect(most, &QSpinBox::valueChanged, this,
            [=](int value) { setLimits(std::min(value, least->value()), value); });

    QWidget* line = row({{offered, 1}, limits}, 4);
    line->setParent(this);
    followPreview(*m_preview, line, [=, this](const Slide& slide) {
        const bool isOffered = slide.controls.has(control);
        const auto number =
            isOffered ? SlideFields::numberOf(control, m_preview->document()) : std::nullopt;
        line->setVisible(isOffered || slide.kind == SlideKind::Text
                         || exhibitOf(slide.exhibit).suits(control));
        offered->setText(SlideFields::label(control));
        offered->setChecked(isOffered);
        limits->setVisible(number.has_value());
        if (number) {
            const Range range = limitsOf(control, slide).value_or(number->usual);
            for (const auto& [box, value] : {std::pair(least, range.min), {most, range.max}}) {
                const QSignalBlocker quiet(box);
                box->setRange(limitRange.clamp(number->allowed.min),
                              limitRange.clamp(number->allowed.max));
                box->setValue(value);
            }
        }
    });
    return line;
}

QWidget* SlideControlsForm::makePresses()
{
    const auto name = [] { return tr("What a clicker's presses do"); };
    const auto hint = [] {
        return tr("1, 1, 10 makes one roll, run or turn, then another, then ten. After that the "
                  "clicker goes on.");
    };
    auto* sizes = new QLineEdit;
    sizes->setObjectName("slidePresses");
    giveName(sizes, name);
    QLabel* note = makeLabel(LabelStyle::Note, hint);
    note->setObjectName("slidePressesNote");
    connect(sizes, &QLineEdit::textEdited, this, [=, this](const QString& typed) {
        try {
            LessonEdits(m_document)
                .changeSlide([presses = io::NumberLists::presses(typed)](
                                 Slide& slide) { slide.presses = presses; },
                             sizes->objectName());
            note->setText(hint());
        } catch (const io::InputError& error) {
            note->setText(error.message());
        }
    });
    QWidget* all = column({makeLabel(LabelStyle::Plain, name), sizes, note}, 2);
    all->setContentsMargins(0, cardGap, 0, 0);
    all->setParent(this);
    followPreview(*m_preview, all, [=](const Slide& slide) {
        all->setVisible(experimentOf(slide).has_value());
        // What is being typed keeps its own spelling.
        if (!sizes->hasFocus() || !sizes->isModified()) {
            QStringList numbers;
            for (const int size : slide.presses) {
                numbers << text::toText(size);
            }
            sizes->setText(numbers.join(u", "));
            note->setText(hint());
        }
    });
    return all;
}

} // namespace grownups
