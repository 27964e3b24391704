#include "views/gremlins/gremlins_page.h"

#include "document/gremlins/gremlin_values.h"
#include "models/gremlins/gremlin_fields.h"
#include "text/gremlins/gremlin_text.h"
#include "text/gremlins/theft_text.h"
#include "views/fields/field_form.h"
#include "views/gremlins/colony_view.h"
#include "views/gremlins/encounter_view.h"
#include "views/gremlins/theft_view.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/lazy_stack.h"
#include "views/widgets/table_view.h"
#include "views/widgets/view_controls.h"
#include "views/widgets/work_notice.h"

#include <QHeaderView>

namespace grownups {

GremlinsPage::GremlinsPage(const PageContext& context) : Page(context.document)
{
    Document& document = context.document;

    QTabBar* tabs = viewTabs(
        document, &ViewState::gremlinsTab, QStringLiteral("gremlinsTabs"),
        [] { return tr("Views of the lab"); },
        [] {
            return QStringList{tr("Colony"), tr("One gremlin"), tr("Theft"), tr("Variants")};
        });
    auto* subject = new FieldForm(document, GremlinFields::subject, Qt::Horizontal);
    subject->setMaximumWidth(fontMetrics().height() * 20);
    QLabel* caveat = makeLabel(LabelStyle::Warning);
    caveat->setObjectName("variantCaveat");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(row({tabs, nullptr, {subject, 100}}));
    layout->addWidget(caveat);
    layout->addWidget(
        lazyStack(
            document, [&document] { return static_cast<int>(document.view().gremlinsTab); },
            [&document](int tab) { return makeTab(static_cast<GremlinsTab>(tab), document); }),
        1);
    follow(document.gremlins().setup, this, [&document, caveat] {
        setOptionalText(caveat, text::GremlinText::caveat(*document.gremlins().setup.current()));
    });
}

QWidget* GremlinsPage::makeTab(GremlinsTab tab, Document& document)
{
    switch (tab) {
    case GremlinsTab::One: return new EncounterView(document);
    case GremlinsTab::Theft: return TheftView::make(document);
    case GremlinsTab::Variants: return makeVariants(document);
    case GremlinsTab::Colony: break;
    }
    return ColonyView::make(document);
}

QWidget* GremlinsPage::makeVariants(const Document& document)
{
    QLabel* note = makeLabel(LabelStyle::Note);
    auto* table = new TableView(
        QStringLiteral("variants"), [] { return tr("Gremlins in each game"); },
        TableView::allColumnsWrap);
    table->setFont(scaled(table->font(), 0.88));
    table->horizontalHeader()->setFont(scaled(table->font(), 0.92));
    followValue(document.gremlins().games, table, [table, note](const text::Table& games) {
        table->setTable(games);
        note->setText(games.note);
    });
    coverWhileOutdated(document.gremlins().games, table);
    return onCard(column({makeLabel(LabelStyle::Title, [] { return tr("Gremlins in each game"); }),
                          {table, 1},
                          note},
                         4));
}

} // namespace grownups
