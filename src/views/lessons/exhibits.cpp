#include "views/lessons/exhibits.h"

#include "models/body_fields.h"
#include "models/forecast_fields.h"
#include "models/gremlin_fields.h"
#include "models/monster_fields.h"
#include "models/species_fields.h"
#include "text/captions.h"
#include "text/figures.h"
#include "views/body/size_scale.h"
#include "views/body/verdict_table.h"
#include "views/charts/chart_card.h"
#include "views/fields/field_form.h"
#include "views/forecast/chain_view.h"
#include "views/forecast/course_plots.h"
#include "views/forecast/wait_plots.h"
#include "views/gremlins/colony_view.h"
#include "views/growth/caps_plot.h"
#include "views/growth/threshold_plot.h"
#include "views/lessons/dice_controls.h"
#include "views/lessons/family_stage.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"

#include <QGridLayout>
#include <QPushButton>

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
    return sampleOf(scenario.forecast.runs, scenario.luckOf(Luck::Samples), results.question,
                    results.world(), progress);
}

QWidget* makeColony(Exhibit exhibit, Document& document)
{
    QWidget* view = column({});
    ColonySession& session = ColonyView::sessionFor(view, document);
    view->layout()->addWidget(exhibit == Exhibit::Tree
                                  ? onCard(new ColonyStage(document, session))
                                  : ColonyView::makeTab(ColonyTab::Population, document, session));
    return view;
}

QWidget* makeSizes(Document& document)
{
    auto* scale = new SizeScale;
    scale->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(document, scale, [&document, scale] { scale->display(document.sharedResults()); });
    return onCard(scale);
}

std::optional<Field> fieldFor(Control control)
{
    const auto from = [](const Fields& fields, QStringView key) {
        return *std::ranges::find(fields, key, &Field::key);
    };
    switch (control) {
    case Control::VictimLevel: return MonsterFields::victimLevel();
    case Control::Level: return from(MonsterFields::monster(), u"level");
    case Control::MaxHp: return from(MonsterFields::monster(), u"max_hp");
    case Control::BaseLevel: return SpeciesFields::of(SpeciesField::BaseLevel);
    case Control::Size: return SpeciesFields::of(SpeciesField::Size);
    case Control::Weight: return SpeciesFields::of(SpeciesField::Weight);
    case Control::Load: return from(BodyFields::circumstances(), u"load");
    case Control::Kills: return ForecastFields::kills();
    case Control::GremlinHp: return from(GremlinFields::colony(), u"colony_max_hp");
    case Control::Pool: return from(GremlinFields::colony(), u"pool_percent");
    case Control::Healing: return from(GremlinFields::colony(), u"healing");
    case Control::Prey: return from(GremlinFields::colony(), u"prey_percent");
    case Control::Dice:
    case Control::Runs: break;
    }
    return std::nullopt;
}

QWidget* makeRunButtons(Document& document)
{
    QWidget* buttons = row({nullptr});
    for (const int runs : {1, 100, 10'000}) {
        auto* button = new QPushButton(
            QCoreApplication::translate("Exhibits", "Run %1").arg(text::Figures::count(runs)));
        button->setObjectName(u"run%1"_s.arg(runs));
        QObject::connect(button, &QPushButton::clicked, button, [&document, runs] {
            document.edit({}, [runs](ScenarioEditor& editor) {
                editor.scenario().forecast.runs =
                    runsRange.clamp(editor.scenario().forecast.runs + runs);
            });
        });
        buttons->layout()->addWidget(button);
    }
    qobject_cast<QBoxLayout*>(buttons->layout())->addStretch(1);
    return buttons;
}

} // namespace

QWidget* makeExhibit(Exhibit exhibit, Document& document)
{
    switch (exhibit) {
    case Exhibit::Thresholds:
        return chartOf(document, [&document] { return ThresholdPlot::of(document); });
    case Exhibit::Caps: return chartOf(document, [&document] { return CapsPlot::of(document); });
    case Exhibit::Wait:
        return chartOf(document, [&document] {
            return WaitPlots::kills(document.results(), document.view().tally);
        });
    case Exhibit::OverTime:
        return chartOf(
            document,
            [](const Results& now, const Scenario&, const Progress& progress) {
                return trajectoryOf(now.monster(), 0, now.question.prey, now.world(), progress);
            },
            CoursePlots::maxHp);
    case Exhibit::After:
        return chartOf(
            document,
            [](const Results& now, const Scenario& scenario, const Progress&) {
                return std::pair(snapshotAfter(scenario.forecast.kills, now.monster(),
                                               now.question.prey, now.world()),
                                 scenario.forecast.kills);
            },
            [](const auto& after, const Results&) {
                return CoursePlots::levelsAfter(after.first, after.second);
            });
    case Exhibit::Sweep:
        return chartOf(
            document,
            [input = document.view().sweepInput](const Results& now, const Scenario& scenario,
                                                 const Progress& progress) {
                return sweepOf(input, scenario.forecast, now, progress);
            },
            CoursePlots::sweep);
    case Exhibit::Sampled:
        return chartOf(document, sampled, [](const Sample& sample, const Results& now) {
            return WaitPlots::sampled(now, sample);
        });
    case Exhibit::RunningMean:
        return chartOf(document, sampled, [](const Sample& sample, const Results& now) {
            return WaitPlots::runningMean(now, sample);
        });
    case Exhibit::Chain: return new ChainView(document);
    case Exhibit::Sizes: return makeSizes(document);
    case Exhibit::Verdicts: return onCard(new VerdictTable(document));
    case Exhibit::Tree:
    case Exhibit::Population: return makeColony(exhibit, document);
    case Exhibit::Family: break;
    }
    return onCard(new FamilyStage(document));
}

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
        all->layout()->addWidget(makeRunButtons(document));
    }
    constexpr int columns = 2;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(all->fontMetrics().height());
    for (const Control control : controls.values()) {
        if (const std::optional<Field> field = fieldFor(control)) {
            grid->addWidget(new FieldForm(document, {*field}), grid->count() / columns,
                            grid->count() % columns);
        }
    }
    qobject_cast<QBoxLayout*>(all->layout())->addLayout(grid);
    return onCard(all);
}

std::unique_ptr<Document> documentFor(const Slide& slide, const Catalog& catalog)
{
    auto document = std::make_unique<Document>(catalog);
    document->replace({slide.scenario, slide.view});
    return document;
}

QString withFigures(const std::string& words, const Document& document)
{
    return text::Captions::withFigures(words, document.catalog(), document.scenario(),
                                       document.view(), document.results());
}

} // namespace grownups
