#include "views/forecast/plan_editor.h"

#include "document/forecast/forecast_values.h"
#include "models/forecast/forecast_fields.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "text/tool_tip.h"
#include "views/fields/field_list_form.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/work_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

PlanEditor::PlanEditor(Document& document, QWidget* parent)
    : Card(parent),
      m_document(document),
      m_nowOrLater(makeButton(u"nowOrLater"_s, [] { return tr("Now or later?"); })),
      m_pin(makeButton(u"pinPlan"_s, [] { return tr("Pin to compare"); })),
      m_unpin(makeButton(u"unpinPlan"_s, [] { return tr("Unpin"); }))
{
    keepTranslated(this, [this] {
        m_nowOrLater->setToolTip(
            text::toolTip(tr("Eating a wraith corpse gives one level. This replaces your plan with "
                             "one that eats it last, beside one that eats it now. It needs a "
                             "monster that eats wraiths, and a target at least two levels away.")));
        m_pin->setToolTip(
            text::toolTip(tr("Keeps this plan as it is now, with its monster, game, what-ifs, "
                             "victims and target. Up to four plans can be pinned.")));
    });
    connect(m_nowOrLater, &QPushButton::clicked, this, &PlanEditor::compareNowWithLater);
    connect(m_pin, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Pin plan"), [](ScenarioEditor& editor) {
            editor.scenario().forecast.pinned.push_back(
                frozenPlanOf(editor.catalog(), editor.scenario(), editor.shown()));
        });
    });
    m_unpin->setMenu(new QMenu(m_unpin));
    connect(m_unpin->menu(), &QMenu::aboutToShow, this, &PlanEditor::fillUnpinMenu);

    auto* steps = new FieldListForm(document, ForecastFields::planSteps);
    QLabel* notes = makeLabel(LabelStyle::Note);
    notes->setObjectName("planNotes");
    QLabel* quickest = makeLabel(LabelStyle::Plain);
    quickest->setObjectName("quickestPlan");
    quickest->setForegroundRole(QPalette::Link);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(
        row({{makeLabel(LabelStyle::Title, [] { return tr("Plan for this monster"); }), 1},
             m_nowOrLater}));
    layout->addWidget(scrolling(column({steps, notes, nullptr}, 4)), 1);
    layout->addWidget(row({m_pin, m_unpin, {quickest, 1}}, 6));

    follow(document, Change::Scenario | Change::Results, this, [this] { enableButtons(); });
    clearWhileOutdated(document.forecasts().plans, quickest);
    clearWhileOutdated(document.forecasts().plans, notes);
    followValue(document.forecasts().plans, this,
                [&document, notes, quickest](const std::vector<ComparedPlan>& plans) {
                    quickest->setText(text::ForecastTables::quickest(plans));
                    setOptionalText(notes, text::ForecastText::planNotes(plans.front(),
                                                                         document.place().heroLevel)
                                               .join(u' '));
                });
}

std::optional<NowOrLater> PlanEditor::readyPlans() const
{
    const ForecastQuery query = m_document.forecastQuery();
    const Game& game = m_document.results().game();
    return nowOrLater(query.goalIn(game), query.start.likeliest(), game);
}

void PlanEditor::compareNowWithLater()
{
    m_document.edit(tr("Compare now with later"),
                    [plans = readyPlans().value()](ScenarioEditor& editor) {
                        ForecastInputs& inputs = editor.scenario().forecast;
                        inputs.plan = plans.now;
                        const PinnedPlan now =
                            currentPlanOf(editor.catalog(), editor.scenario(), editor.shown());
                        // A second click adds no second copy.
                        if (std::ranges::count(inputs.pinned, now) == 0) {
                            inputs.pinned.push_back(now);
                        }
                        inputs.plan = plans.later;
                    });
}

void PlanEditor::enableButtons()
{
    const std::size_t pinned = m_document.scenario().forecast.pinned.size();
    m_nowOrLater->setEnabled(pinned < mostPinnedPlans && readyPlans());
    m_pin->setEnabled(pinned < mostPinnedPlans);
    m_unpin->setEnabled(pinned > 0);
}

void PlanEditor::fillUnpinMenu()
{
    m_unpin->menu()->clear();
    const std::vector<PinnedPlan>& all = m_document.scenario().forecast.pinned;
    const auto compared = m_document.forecasts().plans.current();
    for (std::size_t place = 0; place < all.size(); ++place) {
        // The first of those compared is the plan being written.
        QString name = text::ForecastTables::tag(place + 1);
        if (compared) {
            name +=
                u": "_s
                + text::ForecastTables::who(compared->at(place + 1), m_document.scenario().game);
        }
        m_unpin->menu()->addAction(text::withoutMnemonics(name), this, [this, place] {
            m_document.edit(tr("Unpin plan"), [place](ScenarioEditor& editor) {
                std::vector<PinnedPlan>& pinned = editor.scenario().forecast.pinned;
                pinned.erase(pinned.begin() + static_cast<std::ptrdiff_t>(place));
            });
        });
    }
}

} // namespace grownups
