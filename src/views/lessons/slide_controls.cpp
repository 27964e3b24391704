#include "views/lessons/slide_controls.h"

#include "models/body/body_fields.h"
#include "models/forecast/forecast_fields.h"
#include "models/gremlins/gremlin_fields.h"
#include "models/growth/monster_fields.h"
#include "models/growth/victim_fields.h"
#include "models/species/species_fields.h"
#include "text/figures.h"
#include "text/lessons/captions.h"
#include "views/fields/field_form.h"
#include "views/forecast/forecast_charts.h"
#include "views/lessons/dice_controls.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSlider>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

std::optional<Field> fieldFor(Control control)
{
    switch (control) {
    case Control::VictimLevel: return VictimFields::level();
    case Control::Level: return MonsterFields::level();
    case Control::MaxHp: return MonsterFields::maxHp();
    case Control::BaseLevel: return SpeciesFields::of(SpeciesField::BaseLevel);
    case Control::Size: return SpeciesFields::of(SpeciesField::Size);
    case Control::Weight: return SpeciesFields::of(SpeciesField::Weight);
    case Control::Load: return BodyFields::load();
    case Control::Kills: return ForecastFields::kills();
    case Control::GremlinHp: return GremlinFields::colonyHp();
    case Control::Pool: return GremlinFields::pool();
    case Control::Healing: return GremlinFields::healing();
    case Control::Prey: return GremlinFields::prey();
    case Control::Encounter: return GremlinFields::event();
    case Control::Hour: return GremlinFields::hour();
    case Control::Hits: return GremlinFields::hits();
    case Control::Turn:
    case Control::Dice:
    case Control::Runs: break;
    }
    return std::nullopt;
}

/// The turn is view state, so no field stands for it.
QWidget* makeTurnSlider(Document& document)
{
    const QString name = text::Captions::label(Control::Turn);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("slideTurn");
    slider->setAccessibleName(name);
    QLabel* turn = makeLabel(LabelStyle::Plain);
    turn->setMinimumWidth(turn->fontMetrics().height() * 3);
    QObject::connect(slider, &QSlider::valueChanged, slider, [&document](int value) {
        document.updateView([value](ViewState& view) { view.colonyTurn = value; });
    });
    follow(document, Change::Scenario | Change::View, slider, [&document, slider, turn] {
        const QSignalBlocker quiet(slider);
        slider->setMaximum(document.scenario().gremlins.colony.turns);
        slider->setValue(document.view().colonyTurn);
        turn->setText(text::Figures::count(slider->value()));
    });
    return row({makeLabel(LabelStyle::Plain, name), {slider, 1}, turn});
}

} // namespace

QWidget* makeControls(EnumSet<Control> controls, Document& document)
{
    if (controls.values().empty()) {
        return nullptr;
    }
    QWidget* all = column({});
    if (controls.has(Control::Dice)) {
        all->layout()->addWidget(new DiceControls(document));
    }
    if (controls.has(Control::Runs)) {
        all->layout()->addWidget(row({nullptr, ForecastCharts::runButtons(document), nullptr}));
    }
    if (controls.has(Control::Turn)) {
        all->layout()->addWidget(makeTurnSlider(document));
    }
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(all->fontMetrics().height());
    for (const Control control : controls.values()) {
        if (fieldFor(control)) {
            grid->addWidget(
                new FieldForm(document, [control] { return Fields{fieldFor(control).value()}; }),
                grid->count() / columns, grid->count() % columns);
        }
    }
    qobject_cast<QBoxLayout*>(all->layout())->addLayout(grid);
    return onCard(all);
}

} // namespace grownups
