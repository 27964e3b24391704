#include "views/forecast/plans_view.h"

#include "document/forecast/forecast_values.h"
#include "models/forecast/forecast_fields.h"
#include "text/forecast/forecast_tables.h"
#include "text/forecast/forecast_text.h"
#include "text/growth/reason_text.h"
#include "text/tool_tip.h"
#include "views/charts/chart_card.h"
#include "views/fields/field_list_form.h"
#include "views/forecast/forecast_charts.h"
#include "views/forecast/kills_plots.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace grownups {

using namespace Qt::StringLiterals;

PlansView::PlansView(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_caveat(makeLabel(LabelStyle::Warning)),
      m_pin(makeButton(QStringLiteral("pinPlan"), [] { return tr("Pin to compare"); })),
      m_unpin(makeButton(QStringLiteral("unpinPlan"), [] { return tr("Unpin"); }))
{
    keepTranslated(this, [this] {
        m_pin->setToolTip(tr("Keeps this monster, game and plan, up to four of them. Then change "
                             "any of the three."));
    });
    connect(m_pin, &QPushButton::clicked, this, [this] {
        m_document.edit(tr("Pin plan"), [](ScenarioEditor& editor) {
            editor.scenario().forecast.pinned.push_back(
                currentPlanOf(editor.scenario(), editor.shown()));
        });
    });
    m_unpin->setMenu(new QMenu(m_unpin));
    connect(m_unpin->menu(), &QMenu::aboutToShow, this, &PlansView::fillUnpinMenu);
    ChartCard* chart = ForecastCharts::plans(document);
    chart->addControl(viewChoice(
        document, &ViewState::tally, u"tally"_s, [] { return tr("What the lines count"); },
        KillsPlots::tallies));

    auto* steps = new FieldListForm(document, ForecastFields::planSteps);
    steps->addButton(m_pin);
    steps->addButton(m_unpin);
    QWidget* editor =
        onCard(column({makeLabel(LabelStyle::Title, [] { return tr("Plan for this monster"); }),
                       {scrolling(steps), 1},
                       m_caveat},
                      4));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardGap);
    layout->addWidget(row({{editor, 6}, {chart, 5}}), 1);
    TableView* table = ForecastCharts::plansTable(document);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    layout->addWidget(onCard(table), 1);
    follow(document, Change::Scenario, this, [this] {
        const std::size_t pinned = m_document.scenario().forecast.pinned.size();
        m_pin->setEnabled(pinned < mostPinnedPlans);
        m_unpin->setEnabled(pinned > 0);
    });
    followValue(document.forecasts().plans, this,
                [this](const std::vector<ComparedPlan>& plans) { showNotes(plans); });
}

void PlansView::showNotes(const std::vector<ComparedPlan>& plans)
{
    const std::optional<Caveat> caveat = plans.front().outcome.caveat;
    QStringList notes;
    if (caveat) {
        notes << text::ReasonText::note(*caveat);
    }
    if (std::ranges::count(plans.front().plan.plan, StepVictims::Depth, &PlanStep::victims) > 0) {
        notes << text::ForecastText::floorNote(m_document.scenario().place.heroLevel,
                                               *plans.front().game);
    }
    setOptionalText(m_caveat, notes.join(u' '));
}

void PlansView::fillUnpinMenu()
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
