#include "views/tables/game_comparison.h"

#include "document/tables/table_values.h"
#include "models/tables/table_fields.h"
#include "text/fill.h"
#include "views/fields/field_form.h"
#include "views/widgets/follower.h"

using namespace Qt::StringLiterals;

namespace grownups {

GameComparison::GameComparison(Document& document, Venue venue)
    : ReportView(document, document.tables().comparison, venue)
{
    if (venue == Venue::Page) {
        auto* games = new FieldForm(document, TableFields::games, Qt::Horizontal);
        games->setMinimumWidth(fontMetrics().height() * 19);
        addControl(makeEditsButton());
        addControl(games);
    }
    followValue(document.tables().comparison, this, [this](const text::Table& differences) {
        setTable(TablesTab::Games, title(), differences, {});
        search();
    });
    follow(document, Change::View, this, [this] { search(); });
}

QWidget* GameComparison::makeEditsButton()
{
    QPushButton* button = makeButton(u"compareEdits"_s, [] { return tr("Show my edits"); });
    connect(button, &QPushButton::clicked, this, [this] {
        document().edit(tr("Compare with edits"), [](ScenarioEditor& editor) {
            Scenario& scenario = editor.scenario();
            scenario.tables.first = scenario.tables.second = scenario.game;
        });
    });
    follow(document(), Change::Scenario | Change::Results, this, [this, button] {
        const Scenario& scenario = document().scenario();
        button->setVisible(document().results().game().isEdited);
        button->setEnabled(scenario.tables.first != scenario.game
                           || scenario.tables.second != scenario.game);
    });
    return button;
}

QString GameComparison::title() const
{
    const Scenario& scenario = document().scenario();
    if (scenario.tables.first != scenario.tables.second) {
        return tr("Where two games differ");
    }
    return scenario.edits.of(scenario.tables.first) == GameEdits()
               ? tr("You have not edited this game")
               : tr("What your edits change");
}

void GameComparison::search()
{
    const QString query = text::toText(document().view().search).trimmed();
    std::vector<bool> shown;
    for (const text::Table::Row& row : table().rows) {
        bool matches = query.isEmpty();
        for (std::size_t column = 0; column < row.size() && !matches; ++column) {
            matches = text::cellText(table().columns[column], row[column])
                          .contains(query, Qt::CaseInsensitive);
        }
        shown.push_back(matches);
    }
    showRows(std::move(shown));
}

} // namespace grownups
