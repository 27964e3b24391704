#include "views/gremlins/crowd_light.h"

#include "core/gremlins/harvest.h"
#include "models/gremlins/gremlin_fields.h"
#include "text/fill.h"
#include "text/gremlins/colony_text.h"
#include "text/gremlins/gremlin_text.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

#include <QGridLayout>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

using namespace text;

ExhibitView CrowdLightView::make(Document& document)
{
    auto* lines = new QWidget;
    auto* grid = new QGridLayout(lines);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(2, 1);
    for (const LightSource source : allOf<LightSource>()) {
        addLine(*grid, source, document);
    }
    QLabel* note = makeLabel(LabelStyle::Note);
    note->setObjectName("lightCost");
    auto* forget = makeButton(u"forgetLights"_s, [] { return tr("Take back all the light"); });
    QObject::connect(forget, &QPushButton::clicked, forget, [&document] {
        document.edit(tr("Take back light"), [](ScenarioEditor& editor) {
            editor.scenario().gremlins.colony.lights.clear();
        });
    });
    QWidget* charges = leaveOutOfPictures(new FieldForm(
        document, [] { return Fields{GremlinFields::charges()}; }, Qt::Horizontal));
    QLabel* title = makeLabel(LabelStyle::Title, [] { return tr("What light would do now"); });
    QWidget* view = onCard(scrolling(
        column({row({{title, 1}, charges}), lines, row({{note, 1}, forget}), nullptr}, 3)));
    coverWhileOutdated(document.gremlins().turn, view);
    followValue(document.gremlins().turn, view, [note, forget](const GremlinValues::Turn& now) {
        note->setText(remarks(now.colony));
        forget->setVisible(!now.colony.inputs().lights.empty());
    });
    return {view, [&document] { return table(document); }};
}

void CrowdLightView::addLine(QGridLayout& grid, LightSource source, Document& document)
{
    QLabel* effect = makeLabel(LabelStyle::Plain);
    effect->setObjectName(keyOf(source) + u"_odds"_s);
    effect->setForegroundRole(QPalette::Link);
    auto* shine = makeButton(keyOf(source), [] { return tr("Do it"); });
    keepTranslated(shine, [=] { shine->setAccessibleDescription(GremlinText::label(source)); });
    QObject::connect(shine, &QPushButton::clicked, shine, [&document, source] {
        if (const auto now = document.gremlins().turn.current()) {
            document.edit(GremlinText::label(source), [&](ScenarioEditor& editor) {
                GremlinInputs& inputs = editor.scenario().gremlins;
                inputs.colony.lights.push_back({now->colony.turn(), source, inputs.charges});
            });
        }
    });
    const auto line = static_cast<int>(source);
    QLabel* name = makeLabel(LabelStyle::Plain, [=] { return GremlinText::label(source); });
    name->setWordWrap(false);
    name->setMinimumWidth(0);
    grid.addWidget(name, line, 0);
    grid.addWidget(shine, line, 1);
    grid.addWidget(effect, line, 2);

    const auto refresh = [&document, source, effect, shine] {
        if (const auto now = document.gremlins().turn.current()) {
            const Light light{source, document.scenario().gremlins.charges};
            shine->setEnabled(crowdOddsOf(light, now->colony).hurts
                              && now->colony.inputs().lights.size() < mostFlashes);
            effect->setText(ColonyText::effect(light, now->colony));
        }
    };
    follow(document, Change::Scenario, effect, refresh);
    follow(document.gremlins().turn, effect, refresh);
}

QString CrowdLightView::remarks(const Colony& colony)
{
    if (colony.inputs().lights.size() >= mostFlashes) {
        return fill(tr("A colony takes at most %1 lights."), static_cast<int>(mostFlashes));
    }
    const std::array costs{QString(),
                           tr("They are peaceful: each one killed costs alignment, and 1 Luck half "
                              "the time. Plain light does not anger them first."),
                           tr("These are your pets.")};
    return (entryFor(colony.inputs().attitude, costs) + u' '
            + (colony.setup().rules().flashesHurtTheBlind
                   ? tr("All are taken to be adjacent. Here flashes hurt the blind too, so they "
                        "add up.")
                   : tr("All are taken to be awake and in reach. A flash blinds the survivors, so "
                        "a second does nothing.")))
        .trimmed();
}

Table CrowdLightView::table(const Document& document)
{
    Table table{.columns = {{u"light"_s, tr("Light")},
                            {u"mean_kills"_s, tr("Kills on average"), 2},
                            {u"percent_all"_s, tr("Chance to kill all, %"), 1}}};
    const std::shared_ptr<const GremlinValues::Turn> now = document.gremlins().turn.current();
    for (const LightSource source : allOf<LightSource>()) {
        if (now) {
            const CrowdOdds crowd =
                crowdOddsOf({source, document.scenario().gremlins.charges}, now->colony);
            table.rows.push_back(
                {GremlinText::label(source), crowd.meanKills, 100 * crowd.oddsOfAll});
        }
    }
    return table;
}

} // namespace grownups
