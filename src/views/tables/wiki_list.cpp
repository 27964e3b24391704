#include "views/tables/wiki_list.h"

#include "document/tables/wiki_cases.h"
#include "text/fill.h"
#include "text/tables/wiki_text.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"

#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView WikiList::make(Document& document, Venue venue)
{
    QWidget* list =
        column({makeLabel(LabelStyle::Title,
                          [] {
                              return tr("Where NetHackWiki and the games disagree, Grownups "
                                        "follows the games. Each case opens in NetHack 3.6.7.");
                          })},
               5);
    for (int index = 0; index < wikiPointCount; ++index) {
        const auto point = static_cast<WikiPoint>(index);
        const auto entry = [point] { return text::WikiText::entry(point); };
        auto* show = makeButton(u"case%1"_s.arg(index), [] { return tr("Show me"); });
        keepTranslated(show, [=] { show->setAccessibleDescription(entry().game); });
        QObject::connect(show, &QPushButton::clicked, list,
                         [&document, point] { openCase(point, document); });
        QWidget* words =
            column({makeLabel(LabelStyle::Plain, [=] { return entry().game; }),
                    makeLabel(LabelStyle::Note,
                              [=] { return text::fill(tr("The wiki: %1"), entry().wiki); })},
                   0);
        list->layout()->addWidget(makeRule());
        list->layout()->addWidget(row({{words, 1}, show}));
        show->setVisible(venue == Venue::Page && hasCase(point));
    }
    list->setContentsMargins(0, 0, 6, 0);
    return {onCard(scrolling(list)), text::WikiText::table};
}

} // namespace grownups
