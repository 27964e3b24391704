#include "views/tables/check_view.h"

#include "document/scenario/user_actions.h"
#include "document/tables/table_values.h"
#include "text/fill.h"
#include "views/tables/view_toggle.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"
#include "views/widgets/widget_painting.h"
#include "views/widgets/work_notice.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView CheckView::make(Document& document, Venue venue)
{
    auto& check = document.tables().check;
    QLabel* summary = makeLabel(LabelStyle::Title);
    summary->setObjectName("checkSummary");
    auto* table = new TableView(
        u"findings"_s, [] { return tr("Findings"); }, 2);
    auto* gameToo = new QCheckBox;
    gameToo->setObjectName("checksGameToo");
    giveName(gameToo, [] { return tr("Also list the game's own oddities"); });
    leaveOutOfPictures(asViewToggle(gameToo, document, &ViewState::checksGameToo));
    QPushButton* sidePanel = makeButton(u"checkSidePanel"_s, [] { return tr("Side panel"); });
    leaveOutOfPictures(asViewToggle(sidePanel, document, &ViewState::mendsSpecies));
    QLabel* hint = makeLabel(LabelStyle::Note, [] {
        return tr("The check looks for slips in the species that you edit or import, such as a "
                  "missing next form. Choose a row to edit its species; the list follows.");
    });
    QWidget* view = onCard(column({row({{summary, 1}, gameToo, sidePanel}), hint, {table, 1}}, 4));
    view->setFocusProxy(table);
    gameToo->setVisible(venue == Venue::Page);
    sidePanel->setVisible(venue == Venue::Page);

    const auto choose = [&document, &check](const QModelIndex& index) {
        const std::shared_ptr<const text::CheckTable> found = check.current();
        if (const auto species =
                found ? found->species.at(static_cast<std::size_t>(index.row())) : std::nullopt) {
            UserActions(document).openForEditing(*species);
        }
    };
    QObject::connect(table, &QTableView::clicked, table, choose);
    QObject::connect(table, &QTableView::activated, table, choose);
    const auto refresh = [&document, &check, summary, gameToo, table, venue] {
        if (const std::shared_ptr<const text::CheckTable> found = check.current()) {
            summary->setText(found->summary);
            gameToo->setText(text::fill(tr("Also list the game's own oddities (%1)"),
                                        found->fromGame.value_or(0)));
            gameToo->setVisible(venue == Venue::Page && found->fromGame);
            table->setTable(document.view().checksGameToo ? found->table
                                                          : found->withoutGamesOwn());
            table->horizontalHeader()->setVisible(!table->table().rows.empty());
        }
    };
    follow(check, table, refresh);
    follow(document, Change::View, table, refresh);
    coverWhileOutdated(check, table);
    clearWhileOutdated(check, summary);
    return {view, [table] { return table->table(); }};
}

} // namespace grownups
