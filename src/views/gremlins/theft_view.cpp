#include "views/gremlins/theft_view.h"

#include "document/gremlins/gremlin_values.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"
#include "views/charts/chart_card.h"
#include "views/charts/plot_shapes.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/work_notice.h"

namespace grownups {

using namespace text;

namespace {

Plot plotOf(const std::vector<TheftOdds>& all, int hits)
{
    std::vector<std::pair<QString, double>> rows;
    for (const TheftOdds& odds : all) {
        if (odds.inAllHits > 0) {
            rows.emplace_back(GremlinText::label(*odds.outcome.lost), odds.inAllHits);
        }
    }
    Plot plot = oddsBars(
        TheftView::tr("The chance of losing each power within %Ln hits", nullptr, hits), rows);

    if (rows.empty()) {
        plot.emptyMessage = TheftView::tr("Nothing can be stolen.");
    }
    return plot;
}

} // namespace

ChartCard* TheftView::chart(const Document& document)
{
    auto* card = new ChartCard(QStringLiteral("theftChart"));
    card->showValue(document.gremlins().theft, [&document](const std::vector<TheftOdds>& odds) {
        return plotOf(odds, document.scenario().gremlins.theft.hits);
    });
    return card;
}

ExhibitView TheftView::answer(Document& document, Venue /*venue*/)
{
    QLabel* answer = makeLabel(LabelStyle::Title);
    answer->setObjectName("theftAnswer");
    answer->setForegroundRole(QPalette::Link);
    QLabel* method = makeLabel(LabelStyle::Note);
    auto* table = new TableView(
        QStringLiteral("theftOdds"), [] { return tr("The chance of each loss"); }, 0);

    QWidget* view = onCard(column({answer, method, {table, 1}}, 4));
    coverWhileOutdated(document.gremlins().theft, table);
    clearWhileOutdated(document.gremlins().theft, answer);
    followValue(document.gremlins().theft, view,
                [&document, answer, method, table](const std::vector<TheftOdds>& odds) {
                    const GremlinSetup setup = *document.gremlins().setup.current();
                    const TheftInputs& theft = document.scenario().gremlins.theft;
                    answer->setText(TheftText::answer(theft, setup));
                    method->setText(TheftText::method(setup.rules()));
                    table->setTable(TheftText::odds(odds, theft.hits, setup.rules()));
                });
    return {view, [table] { return table->table(); }};
}

} // namespace grownups
