#include "views/polymorph/keepers_plot.h"

#include "document/polymorph/polymorph_values.h"
#include "models/fights/fight_fields.h"
#include "text/fill.h"
#include "text/polymorph/polymorph_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/fields/field_form.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/widget_painting.h"

#include <QLabel>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView KeepersPlot::make(Document& document, Venue /*venue*/)
{
    auto* card = new ChartCard(u"keepersChart"_s);
    QLabel* answer = makeLabel(LabelStyle::Plain);
    answer->setObjectName("keepersAnswer");
    answer->setForegroundRole(QPalette::Link);
    answer->setMinimumHeight(4 * answer->fontMetrics().lineSpacing());
    answer->setAlignment(Qt::AlignTop);
    card->addFooter(answer);
    card->addFooter(
        leaveOutOfPictures(new FieldForm(document, [] { return Fields{FightFields::tries()}; })));
    clearWhileOutdated(document.polymorph().keepers, answer);
    card->showValue(document.polymorph().keepers, [answer](const std::vector<KeeperOdds>& odds) {
        answer->setText(odds.empty() ? QString()
                                     : text::PolymorphText::keepers(
                                         odds.back(), static_cast<int>(odds.size()) - 1));
        return of(odds);
    });
    return ExhibitView::ofChart(card);
}

Plot KeepersPlot::of(const std::vector<KeeperOdds>& odds)
{
    const Theme theme = Theme::current();
    const int most = std::max(1, static_cast<int>(odds.size()) - 1);
    Plot plot{.title = tr("The chance of a form to keep"),
              .x = {tr("Tries or clones"), 0, static_cast<double>(most)},
              .y = percentAxis({}, 1)};
    plot.table = [odds] {
        text::Table table{.columns = {{u"tries"_s, tr("Tries or clones")},
                                      {u"within_tries"_s, tr("One monster"), 4},
                                      {u"dies"_s, tr("It dies"), 4},
                                      {u"among_clones"_s, tr("Among the clones"), 4}}};
        for (const KeeperOdds& each : odds) {
            table.rows.push_back({static_cast<int>(table.rows.size()), each.withinTries,
                                  each.diesTrying, each.amongClones});
        }
        return table;
    };
    if (odds.empty()) {
        plot.emptyMessage = tr("Tick the forms that you would keep.");
        return plot;
    }
    const auto lineOf = [&odds](double KeeperOdds::*chance) {
        QList<QPointF> points;
        for (const KeeperOdds& each : odds) {
            points << QPointF(static_cast<double>(points.size()), 100 * (each.*chance));
        }
        return points;
    };
    const KeeperOdds& last = odds.back();
    plot.y = percentAxis({}, std::max({last.withinTries, last.amongClones, last.diesTrying, 0.01}));
    plot.lines = {
        {tr("one monster, tried again and again"), lineOf(&KeeperOdds::withinTries), theme.accent},
        {tr("so many clones, once each"), lineOf(&KeeperOdds::amongClones), theme.accent, 2,
         Qt::DashLine}};
    if (last.diesTrying > 0) {
        plot.lines.push_back(
            {tr("the one monster dies"), lineOf(&KeeperOdds::diesTrying), theme.danger});
    }
    hoverByColumn(plot, {1, most}, [odds](int tries) {
        const KeeperOdds& at = odds.at(static_cast<std::size_t>(tries));
        return Plot::Hover{
            {}, text::PolymorphText::keepers(at, tries), QPointF(tries, 100 * at.withinTries)};
    });
    return plot;
}

} // namespace grownups
