#include "views/lessons/slide/slide_controls.h"

#include "document/growth/growth_values.h"
#include "models/lessons/slide_fields.h"
#include "text/figures.h"
#include "views/fields/field_form.h"
#include "views/forecast/forecast_charts.h"
#include "views/lessons/slide/real_dice_dialog.h"
#include "views/theme/motion.h"
#include "views/theme/theme.h"
#include "views/widgets/die_face.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QSlider>
#include <QVariantAnimation>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

std::vector<Control> fieldControlsOf(const Slide& slide)
{
    std::vector<Control> controls = slide.controls.values();
    std::erase_if(controls, [&slide](Control control) { return !SlideFields::of(control, slide); });
    return controls;
}

bool hasDie(const Slide& slide)
{
    return slide.controls.has(Control::Dice) || slide.controls.has(Control::Tries);
}

/// Shows the last roll, and spins whenever there is a new one.
class LastDie final : public QWidget
{
public:
    explicit LastDie(LiveSlide& live)
    {
        setObjectName("lastDie");
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_spin.setKeyValues({{0, -180.0}, {1, 0.0}});
        m_spin.setEasingCurve(QEasingCurve::OutCubic);
        connect(&m_spin, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
        follow(live.document(), anyState, this, [this, &live] { refresh(live); });
    }

    QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() * 2.75); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.translate(QRectF(rect()).center());
        if (m_spin.state() == QAbstractAnimation::Running) {
            painter.rotate(m_spin.currentValue().toDouble());
        }
        paintDie(painter, squareAt({}, width() * 0.78), m_face, m_sides, Theme::current().marker);
    }

private:
    void refresh(const LiveSlide& live)
    {
        const Document& document = live.document();
        const auto line = document.growth().numberLine.current();
        std::size_t rolls = trailLengthOf(document.results());
        m_face = line->trail.empty() ? 0 : line->trail.back().face;
        if (experimentOf(live.slide()) == Experiment::Tries) {
            const auto tally = document.growth().tries.current();
            rolls = tally->tries.size();
            m_face = rolls == 0 ? 0 : tally->tries.back().total;
        }
        m_sides = line->sides.value_or(0);
        setAccessibleName(m_face == 0 ? QString()
                                      : text::fill(SlideControls::tr("The die shows %1"), m_face));
        if (rolls > std::exchange(m_rolls, rolls)) {
            m_spin.setDuration(pacedMs(350));
            m_spin.start();
        }
        update();
    }

    QVariantAnimation m_spin;
    std::size_t m_rolls = std::numeric_limits<std::size_t>::max();
    int m_face = 0;
    int m_sides = 0;
};

} // namespace

SlideControls::SlideControls(LiveSlide& live, QWidget* parent) : QWidget(parent), m_live(live)
{
    setObjectName("slideControls");
    QWidget* buttons = row({});
    if (hasDie(live.slide())) {
        buttons->layout()->addWidget(makeDiceButtons());
    }
    if (live.slide().controls.has(Control::Runs)) {
        buttons->layout()->addWidget(ForecastCharts::runButtons(live.document()));
    }
    if (experimentOf(live.slide()) == Experiment::Turns) {
        buttons->layout()->addWidget(makePress(
            u"stepTurn"_s, [] { return tr("Next turn"); }, 1));
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3 * cardGap);
    layout->addWidget(makeSliders(), 1, Qt::AlignVCenter);
    layout->addWidget(buttons, 0, Qt::AlignVCenter);

    const auto showButtons = [&live, buttons] {
        buttons->setVisible(live.showsExperiment());
        buttons->setEnabled(live.canExperiment());
    };
    showButtons();
    connect(&live, &LiveSlide::changed, this, showButtons);
}

QString SlideControls::describe(Experiment experiment, int times)
{
    switch (experiment) {
    case Experiment::Events:
    case Experiment::Tries:
    case Experiment::Encounter:
        return times == 1 ? tr("Roll") : tr("Roll %Ln times", nullptr, times);
    case Experiment::Runs: return tr("Simulate %Ln runs", nullptr, times);
    case Experiment::Turns:
        return times == 1 ? tr("Next turn") : tr("Go on %Ln turns", nullptr, times);
    }
    return {};
}

QWidget* SlideControls::makeSliders()
{
    const Slide& slide = m_live.slide();
    const std::vector<Control> fields = fieldControlsOf(slide);
    // Rows cost the picture its height, so the sliders get two columns wherever there is room.
    const bool isOneColumn = fields.size() <= (hasDie(slide) ? 2 : 1);
    const std::size_t rows = isOneColumn ? fields.size() : (fields.size() + 1) / 2;
    QWidget* sliders = row({}, 3 * cardGap);
    auto* layout = qobject_cast<QBoxLayout*>(sliders->layout());
    for (std::span rest = fields; !rest.empty(); rest = rest.subspan(std::min(rows, rest.size()))) {
        const std::span column = rest.first(std::min(rows, rest.size()));
        const auto makeFields = [slide, controls = std::vector(column.begin(), column.end())] {
            Fields made;
            for (const Control control : controls) {
                made.push_back(SlideFields::of(control, slide).value());
            }
            return made;
        };
        layout->addWidget(new FieldForm(m_live.document(), makeFields), 1, Qt::AlignTop);
    }
    if (slide.controls.has(Control::Turn)) {
        layout->addWidget(makeTurnSlider(), 1);
    }
    return sliders;
}

QWidget* SlideControls::makeTurnSlider()
{
    Document& document = m_live.document();
    const auto name = [] { return SlideFields::label(Control::Turn); };
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("slideTurn");
    giveName(slider, name);
    QLabel* caption = makeLabel(LabelStyle::Plain, name);
    QLabel* turn = makeLabel(LabelStyle::Plain);
    for (QLabel* label : {caption, turn}) {
        label->setWordWrap(false);
        label->setMinimumWidth(0);
    }
    connect(slider, &QSlider::valueChanged, this,
            [&document](int value) { SlideFields::setNumber(Control::Turn, value, document); });
    follow(document, Change::Scenario | Change::View, slider, [this, &document, slider, turn] {
        const auto [value, allowed, usual] = SlideFields::numberOf(Control::Turn, document).value();
        const Range range = limitsOf(Control::Turn, m_live.slide()).value_or(allowed);
        const QSignalBlocker quiet(slider);
        slider->setRange(allowed.clamp(range.min), allowed.clamp(range.max));
        slider->setValue(value);
        // Spaces as wide as digits keep the slider's length while it is dragged.
        turn->setText(
            text::toText(value).rightJustified(text::toText(allowed.max).size(), u'\u2007'));
    });
    return row({caption, {slider, 1}, turn});
}

QWidget* SlideControls::makeDiceButtons()
{
    constexpr int several = 10;
    QPushButton* roll = makePress(
        u"rollDie"_s, [] { return tr("Roll"); }, 1);
    QPushButton* ten = makePress(
        u"rollTen"_s, [] { return tr("×10"); }, several);
    giveName(ten, [] { return describe(Experiment::Events, several); });
    QPushButton* real = makeButton(u"realDice"_s, [] { return tr("Real dice…"); });
    connect(real, &QPushButton::clicked, this,
            [this] { (new RealDiceDialog(m_live, this))->open(); });
    follow(m_live.document(), anyState, this,
           [this, real] { real->setVisible(m_live.sidesOfRealDie().has_value()); });
    if (fieldControlsOf(m_live.slide()).size() < 2) {
        return row({new LastDie(m_live), roll, ten, real}, 4);
    }
    return row({new LastDie(m_live), column({row({{roll, 2}, {ten, 1}}, 4), real}, 4)});
}

QPushButton* SlideControls::makePress(const QString& key, const Phrase& words, int times)
{
    QPushButton* button = makeButton(key, words);
    button->setDefault(times == 1);
    connect(button, &QPushButton::clicked, this, [this, times] { m_live.experiment(times); });
    return button;
}

} // namespace grownups
