#include "views/lessons/exhibits.h"

#include "document/forecast/forecast_values.h"
#include "document/gremlins/gremlin_values.h"
#include "text/gremlins/encounter_text.h"
#include "text/lessons/slide_figures.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/charts/chart_card.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/forecast_charts.h"
#include "views/gremlins/colony_view.h"
#include "views/gremlins/theft_view.h"
#include "views/growth/growth_page.h"
#include "views/lessons/family_stage.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

/// The tree, a tab of the colony's, or both.
QWidget* makeColony(Document& document, std::optional<ColonyTab> tab)
{
    QWidget* view = row({});
    auto* layout = qobject_cast<QBoxLayout*>(view->layout());

    if (!tab || tab == ColonyTab::Light) {
        layout->addWidget(onCard(new ColonyStage(document)), 3);
    }
    if (tab) {
        layout->addWidget(ColonyView::makeTab(*tab, document), 2);
    }
    return view;
}

QWidget* makeEncounter(Document& document)
{
    QLabel* rule = makeLabel(LabelStyle::Plain);
    auto* outcomes = new TableView(
        u"outcomes"_s, [] { return QCoreApplication::translate("Exhibits", "Possible outcomes"); },
        1);
    QWidget* view = onCard(column({rule, {outcomes, 1}}));
    follow(document, Change::Scenario | Change::Results, view, [&document, rule, outcomes] {
        const GremlinInputs& inputs = document.scenario().gremlins;
        const GremlinSetup setup = *document.gremlins().setup.current();
        rule->setText(text::EncounterText::rule(inputs.one, inputs.charges, setup));
        outcomes->setTable(text::EncounterText::table(outcomesOf(inputs.one, inputs.charges, setup),
                                                      inputs.one, setup));
    });
    return view;
}

QWidget* makeSizes(Document& document)
{
    auto* scale = new SizeScale;
    scale->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(document, Change::Results, scale,
           [&document, scale] { scale->display(document.sharedResults()); });
    return onCard(scale);
}

} // namespace

QWidget* makeExhibit(Exhibit exhibit, Document& document)
{
    switch (exhibit) {
    case Exhibit::Thresholds: return makeThresholdChart(document);
    case Exhibit::Caps: return makeCapsChart(document);
    case Exhibit::KillsToGoal: return ForecastCharts::kills(document);
    case Exhibit::OverTime: return ForecastCharts::maxHp(document);
    case Exhibit::After: return ForecastCharts::levelsAfter(document);
    case Exhibit::Sweep: return ForecastCharts::sweep(document);
    case Exhibit::Sampled: return ForecastCharts::sampled(document);
    case Exhibit::RunningMean: return ForecastCharts::runningMean(document);
    case Exhibit::Chain: return new ChainView(document);
    case Exhibit::Sizes: return makeSizes(document);
    case Exhibit::Verdicts: return onCard(new VerdictTable(document));
    case Exhibit::Tree: return makeColony(document, {});
    case Exhibit::Population: return makeColony(document, ColonyTab::Population);
    case Exhibit::ColonyHp: return makeColony(document, ColonyTab::Hp);
    case Exhibit::Light: return makeColony(document, ColonyTab::Light);
    case Exhibit::Yield: return makeColony(document, ColonyTab::Yield);
    case Exhibit::Encounter: return makeEncounter(document);
    case Exhibit::Theft: return TheftView::chart(document);
    case Exhibit::Plans:
        return column({{ForecastCharts::plans(document), 1},
                       {onCard(ForecastCharts::plansTable(document)), 1}});
    case Exhibit::Fights: return ForecastCharts::peacefulTargets(document);
    case Exhibit::Family: break;
    }
    return onCard(new FamilyStage(document));
}

std::unique_ptr<Document> documentFor(const Slide& slide, const GameCatalog& catalog,
                                      const Document* previous)
{
    auto document = std::make_unique<Document>(catalog);
    if (previous != nullptr) {
        document->prepare(previous->sharedResults());
    }
    document->replace({slide.scenario, slide.view});
    return document;
}

QString withFigures(const std::string& words, const Document& document)
{
    return text::SlideFigures::fillIn(
        words, document.catalog(), document.scenario(), document.view(), document.results(),
        [&document] { return document.forecasts().killsToGoal.current().get(); });
}

} // namespace grownups
