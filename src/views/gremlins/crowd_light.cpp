#include "views/gremlins/crowd_light.h"

#include "core/gremlins/harvest.h"
#include "models/gremlins/gremlin_fields.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"
#include "views/widgets/work_notice.h"

#include <QPushButton>
#include <QScrollArea>

namespace grownups {

using namespace text;

QWidget* CrowdLightView::make(Document& document)
{
    QWidget* lines = column({}, 5);
    for (const LightSource source : allOf<LightSource>()) {
        lines->layout()->addWidget(makeLine(source, document));
    }
    QLabel* cost = makeLabel(LabelStyle::Warning);
    cost->setObjectName("lightCost");
    auto* forget =
        makeButton(QStringLiteral("forgetLights"), [] { return tr("Take back all the light"); });
    QObject::connect(forget, &QPushButton::clicked, forget, [&document] {
        document.edit(tr("Take back light"), [](ScenarioEditor& editor) {
            editor.scenario().gremlins.colony.lights.clear();
        });
    });
    QWidget* view = onCard(scrolling(
        column({cost, lines,
                new FieldForm(document, [] { return Fields{GremlinFields::charges()}; }), forget,
                makeLabel(LabelStyle::Note,
                          [] {
                              return tr("All are taken to be awake and in reach. A flash "
                                        "blinds the survivors, so a second does nothing.");
                          }),
                nullptr},
               5)));
    coverWhileOutdated(document.gremlins().turn, view);
    followValue(document.gremlins().turn, view, [cost, forget](const GremlinValues::Turn& now) {
        const Colony& colony = now.colony;
        const std::array costs{QString(),
                               tr("They are peaceful: each one killed costs alignment, and 1 Luck "
                                  "half the time. Plain light does not anger them first."),
                               tr("These are your pets.")};
        setOptionalText(cost, costs.at(indexOf(colony.inputs().attitude)));
        forget->setVisible(!colony.inputs().lights.empty());
    });
    return view;
}

QWidget* CrowdLightView::makeLine(LightSource source, Document& document)
{
    QLabel* odds = makeLabel(LabelStyle::Note);
    odds->setObjectName(keyOf(source) + QStringLiteral("_odds"));
    auto* shine = makeButton(keyOf(source), [] { return tr("Do it"); });
    keepTranslated(shine, [=] { shine->setAccessibleDescription(GremlinText::label(source)); });
    QObject::connect(shine, &QPushButton::clicked, shine, [&document, source] {
        const auto now = document.gremlins().turn.current();
        if (!now) {
            return;
        }
        document.edit(GremlinText::label(source), [&](ScenarioEditor& editor) {
            GremlinInputs& inputs = editor.scenario().gremlins;
            inputs.colony.lights.push_back({now->colony.turn(), source, inputs.charges});
        });
    });
    QWidget* line = row(
        {{column({makeLabel(LabelStyle::Plain, [=] { return GremlinText::label(source); }), odds},
                 0),
          1},
         shine});
    const auto refresh = [&document, source, odds, shine] {
        const auto now = document.gremlins().turn.current();
        if (!now) {
            return;
        }
        const Colony* colony = &now->colony;
        const CrowdOdds crowd =
            crowdOddsOf({source, document.scenario().gremlins.charges}, *colony);
        shine->setEnabled(crowd.hurts && colony->inputs().lights.size() < mostFlashes);
        if (!isModelled(source, colony->setup().rules())) {
            odds->setText(tr("Not modelled for this game."));
        } else if (colony->inputs().lights.size() >= mostFlashes) {
            odds->setText(
                fill(tr("A colony takes at most %1 lights."), static_cast<int>(mostFlashes)));
        } else if (!crowd.hurts) {
            odds->setText(tr("It would do nothing."));
        } else {
            odds->setText(fill(tr("Kills %1 of %2 on average; all of them: %3."),
                               Figures::decimal(crowd.meanKills, 2), colony->population(),
                               Figures::percent(crowd.oddsOfAll)));
        }
    };
    follow(document, Change::Scenario, line, refresh);
    follow(document.gremlins().turn, line, refresh);
    return line;
}

} // namespace grownups
