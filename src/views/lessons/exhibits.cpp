#include "views/lessons/exhibits.h"

#include "text/forecast/forecast_tables.h"
#include "text/gremlins/encounter_text.h"
#include "text/lessons/slide_figures.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/charts/chart_card.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/kills_plots.h"
#include "views/forecast/outcome_plots.h"
#include "views/gremlins/colony_view.h"
#include "views/gremlins/theft_view.h"
#include "views/growth/caps_plot.h"
#include "views/growth/threshold_plot.h"
#include "views/lessons/family_stage.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

QWidget* chartOf(Document& document, const std::function<Plot()>& plot)
{
    auto* card = new ChartCard(u"exhibit"_s);
    follow(document, card, [card, plot] { card->setPlot(plot()); });
    return card;
}

/// For a chart whose figures take a while.
template <class Compute, class Draw>
QWidget* chartOf(Document& document, Compute compute, Draw draw)
{
    auto* card = new ChartCard(u"exhibit"_s);
    follow(document, card, [&document, card, compute, draw, worker = new Worker(card)] {
        const auto results = document.sharedResults();
        worker->run(
            [compute, results, scenario = document.scenario()](const Progress& progress) {
                return compute(*results, scenario, progress);
            },
            [card, draw, results](const auto& figures) { card->setPlot(draw(figures, *results)); });
    });
    return card;
}

Sample sampled(const Results& results, const Scenario& scenario, const Progress& progress)
{
    return sampleOf(scenario.forecast.runs, scenario.luckOf(Luck::Samples), results.query,
                    results.game(), progress);
}

/// The tree, a tab of the colony's, or both.
QWidget* makeColony(Document& document, std::optional<ColonyTab> tab)
{
    QWidget* view = row({});
    auto* layout = qobject_cast<QBoxLayout*>(view->layout());
    ColonySession& session = ColonyView::sessionFor(view, document);
    if (!tab || tab == ColonyTab::Light) {
        layout->addWidget(onCard(new ColonyStage(document, session)), 3);
    }
    if (tab) {
        layout->addWidget(ColonyView::makeTab(*tab, document, session), 2);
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
    follow(document, view, [&document, rule, outcomes] {
        const GremlinInputs& inputs = document.scenario().gremlins;
        const GremlinSetup setup =
            GremlinSetup::of(document.catalog(), document.scenario(), document.results());
        rule->setText(text::EncounterText::rule(inputs.one, inputs.charges, setup));
        outcomes->setTable(text::EncounterText::table(outcomesOf(inputs.one, inputs.charges, setup),
                                                      inputs.one, setup));
    });
    return view;
}

QWidget* makePlans(Document& document)
{
    auto* chart = new ChartCard(u"exhibit"_s);
    auto* table = new TableView(
        u"plans"_s, [] { return QCoreApplication::translate("Exhibits", "Plans compared"); }, 0);
    QWidget* view = column({{chart, 1}, {onCard(table), 1}});
    follow(document, view, [&document, chart, table, worker = new Worker(view)] {
        worker->run(
            [&catalog = document.catalog(), scenario = document.scenario(),
             results = document.sharedResults()](const Progress& progress) {
                return comparePlans(catalog, scenario, *results, progress);
            },
            [chart, table, tally = document.view().tally](const std::vector<ComparedPlan>& plans) {
                chart->setPlot(KillsPlots::plans(plans, tally));
                table->setTable(text::ForecastTables::plans(plans));
            });
    });
    return view;
}

QWidget* makeSizes(Document& document)
{
    auto* scale = new SizeScale;
    scale->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(document, scale, [&document, scale] { scale->display(document.sharedResults()); });
    return onCard(scale);
}

} // namespace

QWidget* makeExhibit(Exhibit exhibit, Document& document)
{
    switch (exhibit) {
    case Exhibit::Thresholds:
        return chartOf(document, [&document] { return ThresholdPlot::of(document); });
    case Exhibit::Caps: return chartOf(document, [&document] { return CapsPlot::of(document); });
    case Exhibit::KillsToGoal:
        return chartOf(document, [&document] {
            return KillsPlots::kills(document.results(), document.view().tally);
        });
    case Exhibit::OverTime:
        return chartOf(
            document,
            [](const Results& now, const Scenario&, const Progress& progress) {
                return trajectoryOf(now.monster(), 0, now.query.prey, now.game(), progress);
            },
            OutcomePlots::maxHp);
    case Exhibit::After:
        return chartOf(
            document,
            [](const Results& now, const Scenario& scenario, const Progress&) {
                return std::pair(oddsAfterKills(scenario.forecast.kills, now.monster(),
                                                now.query.prey, now.game()),
                                 scenario.forecast.kills);
            },
            [](const auto& after, const Results&) {
                return OutcomePlots::levelsAfter(after.first, after.second);
            });
    case Exhibit::Sweep:
        return chartOf(
            document,
            [input = document.view().sweepInput](const Results& now, const Scenario& scenario,
                                                 const Progress& progress) {
                return sweepOf(input, scenario.forecast, now, progress);
            },
            OutcomePlots::sweep);
    case Exhibit::Sampled:
        return chartOf(document, sampled, [](const Sample& sample, const Results& now) {
            return KillsPlots::sampled(now, sample);
        });
    case Exhibit::RunningMean:
        return chartOf(document, sampled, [](const Sample& sample, const Results& now) {
            return KillsPlots::runningMean(now, sample);
        });
    case Exhibit::Chain: return new ChainView(document);
    case Exhibit::Sizes: return makeSizes(document);
    case Exhibit::Verdicts: return onCard(new VerdictTable(document));
    case Exhibit::Tree: return makeColony(document, {});
    case Exhibit::Population: return makeColony(document, ColonyTab::Population);
    case Exhibit::ColonyHp: return makeColony(document, ColonyTab::Hp);
    case Exhibit::Light: return makeColony(document, ColonyTab::Light);
    case Exhibit::Yield: return makeColony(document, ColonyTab::Yield);
    case Exhibit::Encounter: return makeEncounter(document);
    case Exhibit::Theft:
        return chartOf(document, [&document] { return TheftView::plot(document); });
    case Exhibit::Plans: return makePlans(document);
    case Exhibit::Fights:
        return chartOf(document, [&document] {
            return OutcomePlots::fights(peacefulTargetsOf(document.catalog(),
                                                          document.scenario().forecast.floor,
                                                          document.results()),
                                        document.results());
        });
    case Exhibit::Family: break;
    }
    return onCard(new FamilyStage(document));
}

std::unique_ptr<Document> documentFor(const Slide& slide, const GameCatalog& catalog)
{
    auto document = std::make_unique<Document>(catalog);
    document->replace({slide.scenario, slide.view});
    return document;
}

QString withFigures(const std::string& words, const Document& document)
{
    return text::SlideFigures::fillIn(words, document.catalog(), document.scenario(),
                                      document.view(), document.results());
}

} // namespace grownups
