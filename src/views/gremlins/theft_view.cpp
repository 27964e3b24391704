#include "views/gremlins/theft_view.h"

#include "models/gremlins/gremlin_fields.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/fields/field_form.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

#include <QScrollArea>

namespace grownups {

using namespace text;

Plot TheftView::plot(const Document& document)
{
    const GremlinSetup setup =
        GremlinSetup::of(document.catalog(), document.scenario(), document.results());
    const TheftInputs& inputs = document.scenario().gremlins.theft;
    const bool steals = canSteal(inputs, setup.species(), setup.rules());
    std::vector<std::pair<QString, double>> rows;
    for (const TheftOutcome& outcome : theftOutcomes(inputs.has, setup.rules())) {
        if (steals && outcome.lost) {
            rows.emplace_back(GremlinText::label(*outcome.lost),
                              oddsOfLosing(*outcome.lost, inputs.hits, inputs.has, setup.rules()));
        }
    }
    Plot plot = oddsBars(TheftView::tr("Lost within %Ln hits", nullptr, inputs.hits), rows);
    plot.legend = {{TheftView::tr("chance of losing it"), Theme::current().accent}};
    if (rows.empty()) {
        plot.emptyMessage = TheftView::tr("Nothing can be stolen.");
    }
    return plot;
}

QWidget* TheftView::make(Document& document)
{
    QLabel* answer = makeLabel(LabelStyle::Title);
    answer->setObjectName("theftAnswer");
    answer->setForegroundRole(QPalette::Link);
    QLabel* method = makeLabel(LabelStyle::Note);
    auto* table = new TableView(
        QStringLiteral("theftOdds"), [] { return tr("Odds of each loss"); }, 0);
    auto* chart = new ChartCard(QStringLiteral("theftChart"));
    QWidget* inputs = column({new FieldForm(document, GremlinFields::theft),
                              makeLabel(LabelStyle::Section, [] { return tr("The victim has"); }),
                              new FieldForm(document, GremlinFields::intrinsics), nullptr});
    QWidget* view =
        row({{onCard(scrolling(inputs)), 2},
             {column({{onCard(column({answer, method, {table, 1}}, 4)), 1}, {chart, 1}}), 3}});
    follow(document, view, [&document, answer, method, table, chart] {
        const GremlinSetup setup =
            GremlinSetup::of(document.catalog(), document.scenario(), document.results());
        const TheftInputs& theft = document.scenario().gremlins.theft;
        answer->setText(TheftText::answer(theft, setup));
        method->setText(TheftText::method(setup.rules()));
        table->setTable(TheftText::odds(theft, setup));
        chart->setPlot(plot(document));
    });
    return view;
}

} // namespace grownups
