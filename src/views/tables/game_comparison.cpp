#include "views/tables/game_comparison.h"

#include "document/tables/table_values.h"
#include "models/tables/table_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"

namespace grownups {

GameComparison::GameComparison(Document& document, QWidget* parent)
    : ReportView(document, document.tables().comparison, parent)
{
    auto* games = new FieldForm(document, TableFields::games, Qt::Horizontal);
    games->setMinimumWidth(fontMetrics().height() * 19);
    addControl(games);
    followValue(document.tables().comparison, this, [this, &document](const text::Table& table) {
        setTable(TablesTab::Games, table, {});
        shareWidth({12, 17, 37, 17, 17});
        search(document);
    });
    follow(document, Change::View, this, [this, &document] { search(document); });
}

void GameComparison::search(const Document& document)
{
    const QString query = text::toText(document.view().search).trimmed();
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
