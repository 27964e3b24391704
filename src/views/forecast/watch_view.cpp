#include "views/forecast/watch_view.h"

#include "text/figures.h"
#include "text/fill.h"
#include "views/charts/chart_card.h"
#include "views/forecast/kills_plots.h"
#include "views/widgets/busy_bar.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <QPushButton>

namespace grownups {

WatchView::WatchView(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_shares(new ChartCard(QStringLiteral("sampledChart"))),
      m_mean(new ChartCard(QStringLiteral("meanChart"))),
      m_status(makeLabel(LabelStyle::Note))
{
    m_status->setObjectName("sampleStatus");
    auto* clear = grownups::makeButton(QStringLiteral("clearRuns"), [] { return tr("Clear"); });
    connect(clear, &QPushButton::clicked, this, [this] { setRuns(0); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(cardGap);
    layout->addWidget(onCard(row({makeButton(1),
                                  makeButton(100),
                                  makeButton(10'000),
                                  clear,
                                  {m_status, 1},
                                  new BusyBar(m_worker, BusyBar::Cancel::Offered)},
                                 6)));
    layout->addWidget(row({{m_shares, 1}, {m_mean, 1}}), 1);
    follow(document, this, [this] { refresh(); });
}

QPushButton* WatchView::makeButton(int runs)
{
    auto* button = grownups::makeButton(QStringLiteral("run%1").arg(runs), [runs] {
        return text::fill(tr("Run %1"), text::Figures::count(runs));
    });
    follow(m_document, button, [this, button] {
        button->setEnabled(m_document.results().forecast.path.kills.max > 0);
    });
    connect(button, &QPushButton::clicked, this, [this, runs] {
        // After a cancel, it goes on from what is shown.
        setRuns((m_worker.isBusy() ? m_document.scenario().forecast.runs : m_shownRuns) + runs);
    });
    return button;
}

void WatchView::setRuns(int runs)
{
    if (runsRange.clamp(runs) == m_document.scenario().forecast.runs) {
        refresh();
    }
    m_document.edit(tr("Sample runs"), [runs](ScenarioEditor& editor) {
        editor.scenario().forecast.runs = runsRange.clamp(runs);
    });
}

void WatchView::refresh()
{
    const auto results = m_document.sharedResults();
    const int runs = m_document.scenario().forecast.runs;
    m_worker.run(
        [results, runs,
         luck = m_document.scenario().luckOf(Luck::Samples)](const Progress& progress) {
            return sampleOf(runs, luck, results->query, results->game(), progress);
        },
        [this, results, runs](const Sample& sample) { display(*results, sample, runs); });
}

void WatchView::display(const Results& results, const Sample& sample, int wanted)
{
    m_shownRuns = sample.runs;
    m_shares->setPlot(KillsPlots::sampled(results, sample));
    m_mean->setPlot(KillsPlots::runningMean(results, sample));
    if (sample.runs == 0) {
        m_status->setText(tr("Each run plays this monster to the target, with real dice."));
    } else if (sample.runs < wanted) {
        m_status->setText(tr("Cancelled after %Ln runs.", nullptr, sample.runs));
    } else {
        m_status->setText(text::fill(tr("Run %1 took %n kills.", nullptr, sample.lastKills),
                                     text::Figures::count(sample.runs)));
    }
}

} // namespace grownups
