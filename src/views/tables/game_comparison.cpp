#include "views/tables/game_comparison.h"

#include "models/tables/table_fields.h"
#include "text/fill.h"
#include "text/tables/diff_table.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"

namespace grownups {

GameComparison::GameComparison(Document& document, QWidget* parent) : ReportView(document, parent)
{
    auto* games = new FieldForm(document, TableFields::games, Qt::Horizontal);
    games->setMinimumWidth(fontMetrics().height() * 19);
    addControl(games);
    follow(document, this, [this, &document] { refresh(document); });
}

void GameComparison::refresh(const Document& document)
{
    const Scenario& scenario = document.scenario();
    const auto sideOf = [&](GameId game) { return Side{game, scenario.edits.of(game)}; };
    const std::array sides{sideOf(scenario.tables.first), sideOf(scenario.tables.second)};
    if (std::exchange(m_sides, sides) == sides) {
        search(document);
        return;
    }
    m_worker.run(
        [sides, &catalog = document.catalog()](const Progress&) {
            const auto gameOf = [&](const Side& side) {
                return applyEdits(catalog[side.game], side.edits);
            };
            return text::DiffTable::of(gameOf(sides[0]), gameOf(sides[1]), catalog.renames);
        },
        [this, &document](const text::Table& table) {
            setTable(TablesTab::Games, table, {});
            shareWidth({12, 17, 37, 17, 17});
            search(document);
        });
}

void GameComparison::search(const Document& document)
{
    const QString query = text::toText(document.view().tableSearch).trimmed();
    const text::Table& table = model().table();
    std::vector<bool> shown;
    for (const text::Table::Row& row : table.rows) {
        bool matches = query.isEmpty();
        for (std::size_t column = 0; column < row.size() && !matches; ++column) {
            matches = text::cellText(table.columns[column], row[column])
                          .contains(query, Qt::CaseInsensitive);
        }
        shown.push_back(matches);
    }
    showRows(std::move(shown));
}

} // namespace grownups
