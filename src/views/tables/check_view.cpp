#include "views/tables/check_view.h"

#include "text/species/findings.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

namespace grownups {

using namespace text;

QWidget* CheckView::make(Document& document)
{
    constexpr std::size_t mostRows = 300;
    QLabel* summary = makeLabel(LabelStyle::Title);
    summary->setObjectName("checkSummary");
    auto* table = new TableView(
        QStringLiteral("findings"), [] { return tr("Findings"); }, 2);
    QWidget* view = onCard(
        column({summary,
                makeLabel(LabelStyle::Note,
                          [] {
                              return tr("What your edits bring in comes first. Click a row to "
                                        "inspect that species; the list follows as you edit.");
                          }),
                {table, 1}},
               4));
    QObject::connect(
        table, &QTableView::clicked, table, [&document, table](const QModelIndex& index) {
            document.preview(table->table().subjects.at(static_cast<std::size_t>(index.row())));
        });
    follow(document, view,
           [&document, summary, table, checked = std::shared_ptr<const GameOverview>()]() mutable {
               if (std::exchange(checked, document.results().overview)
                   == document.results().overview) {
                   return;
               }
               const Game& game = checked->game;
               const std::vector<SpeciesWarning> usual = warningsIn(document.catalog()[game.id]);
               const auto isUsual = [&](const SpeciesWarning& warning) {
                   return std::ranges::count(usual, warning) > 0;
               };
               std::vector<SpeciesWarning> all = warningsIn(game);
               const auto own =
                   std::ranges::stable_partition(all, std::not_fn(isUsual)).begin() - all.begin();
               summary->setText(
                   tr("%n warnings from your edits, and %1 from the game's own species.", nullptr,
                      static_cast<int>(own))
                       .arg(std::ssize(all) - own));
               Table shown{.columns = {{QStringLiteral("from"), tr("From")},
                                       {QStringLiteral("species"), tr("Species")},
                                       {QStringLiteral("message"), tr("Finding")}}};
               for (const SpeciesWarning& warning :
                    std::span(all).first(std::min(all.size(), std::size_t{mostRows}))) {
                   const Finding finding = Findings::of(warning, game);
                   shown.rows.push_back({isUsual(warning) ? tr("the game") : tr("your edits"),
                                         finding.species, finding.message});
                   shown.subjects.push_back(warning.species);
               }
               table->setTable(shown);
           });
    return view;
}

} // namespace grownups
