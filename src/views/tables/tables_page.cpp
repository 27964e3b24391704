#include "views/tables/tables_page.h"

#include "document/tables/wiki_cases.h"
#include "text/fill.h"
#include "text/tables/wiki_text.h"
#include "views/tables/check_view.h"
#include "views/tables/game_comparison.h"
#include "views/tables/species_tables.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/translation.h"
#include "views/widgets/view_controls.h"

#include <QPushButton>
#include <QScrollArea>

namespace grownups {

TablesPage::TablesPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(viewTabs(
        document, &ViewState::tablesTab, QStringLiteral("tablesTabs"), [] { return tr("Tables"); },
        [] {
            return QStringList{tr("Caps"),
                               tr("Chains"),
                               tr("Body"),
                               tr("Species"),
                               tr("Compare games"),
                               tr("Check"),
                               tr("Differs from the wiki")};
        }));
    // The tables of species share one view.
    const auto current = [&document] {
        return static_cast<int>(std::max(document.view().tablesTab, TablesTab::Species));
    };
    layout->addWidget(lazyStack(document, current,
                                [&document](int tab) -> QWidget* {
                                    switch (static_cast<TablesTab>(tab)) {
                                    case TablesTab::Games: return new GameComparison(document);
                                    case TablesTab::Check: return CheckView::make(document);
                                    case TablesTab::Wiki: return makeWikiList(document);
                                    default: return new SpeciesTables(document);
                                    }
                                }),
                      1);
}

QWidget* TablesPage::makeWikiList(Document& document)
{
    QWidget* list =
        column({makeLabel(LabelStyle::Plain,
                          [] {
                              return tr("Where NetHackWiki and the games disagree, Grownups "
                                        "follows the games. Each case opens in NetHack 3.6.7.");
                          })},
               10);
    for (int index = 0; index < wikiPointCount; ++index) {
        const auto point = static_cast<WikiPoint>(index);
        const auto entry = [point] { return text::WikiText::entry(point); };
        auto* show = makeButton(QStringLiteral("case%1").arg(index), [] { return tr("Show me"); });
        keepTranslated(show, [=] { show->setAccessibleDescription(entry().game); });
        connect(show, &QPushButton::clicked, list,
                [&document, point] { openCase(point, document); });
        QWidget* words =
            column({makeLabel(LabelStyle::Plain, [=] { return entry().game; }),
                    makeLabel(LabelStyle::Note,
                              [=] { return text::fill(tr("The wiki: %1"), entry().wiki); })},
                   0);
        list->layout()->addWidget(row({{words, 1}, show}));
        show->setVisible(hasCase(point));
    }
    list->setContentsMargins(0, 0, 6, 0);
    return onCard(scrolling(list));
}

} // namespace grownups
