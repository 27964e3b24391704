#include "views/forecast/simulation_controls.h"

#include "document/forecast/forecast_values.h"
#include "text/figures.h"
#include "text/fill.h"
#include "views/forecast/forecast_charts.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/work_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

SimulationControls::SimulationControls(Document& document, QWidget* parent) : Card(parent)
{
    QPushButton* clear = makeButton(u"clearRuns"_s, [] { return tr("Clear"); });
    connect(clear, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Clear the runs"),
                      [](ScenarioEditor& editor) { editor.scenario().forecast.runs = 0; });
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 10, 6);
    layout->addWidget(
        row({ForecastCharts::runButtons(document), clear, {makeStatus(document), 1}}, 6));
}

QLabel* SimulationControls::makeStatus(Document& document)
{
    QLabel* status = makeLabel(LabelStyle::Note);
    status->setObjectName("sampleStatus");
    clearWhileOutdated(document.forecasts().sample, status);
    followValue(document.forecasts().sample, status, [&document, status](const Sample& sample) {
        status->setText(statusOf(sample, document.scenario().forecast.runs));
    });
    return status;
}

QString SimulationControls::statusOf(const Sample& sample, int wanted)
{
    if (sample.runs == 0) {
        return tr("Each run raises this monster once, with simulated dice.");
    }
    if (sample.runs < wanted) {
        return tr("Cancelled after %Ln runs.", nullptr, sample.runs);
    }
    QString last = text::fill(tr("Run number %1 took %n kills.", nullptr, sample.lastKills),
                              text::Figures::count(sample.runs));
    constexpr std::size_t mostRollsShown = 20;
    if (!sample.lastRolls.empty() && sample.lastRolls.size() <= mostRollsShown) {
        QStringList faces;
        for (const int face : sample.lastRolls) {
            faces << text::toText(face);
        }
        last += u' ' + text::fill(tr("Its dice: %1."), faces.join(u", "));
    }
    return sample.runs < runsRange.max
               ? last
               : last + u' ' + tr("That is the most runs that can be simulated.");
}

} // namespace grownups
