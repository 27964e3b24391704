#include "views/gremlins/gremlin_card.h"

#include "document/gremlins/gremlin_values.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_facts.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/glyph_tile.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/table_view.h"

#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace grownups {

ExhibitView GremlinCard::make(Document& document, Venue /*venue*/)
{
    auto* glyph = new GlyphTile;
    QLabel* name = makeLabel(LabelStyle::Heading);
    QLabel* summary = makeLabel(LabelStyle::Note);
    auto* facts = new TableView(
        u"gremlinFacts"_s, [] { return tr("Facts about it"); }, 1);
    facts->setFont(smaller(facts->font()));
    facts->horizontalHeader()->hide();
    QWidget* card = onCard(column({row({glyph, {column({name, summary}, 0), 1}}), {facts, 1}}));
    followValue(document.gremlins().setup, card, [=](const GremlinSetup& setup) {
        glyph->setGlyph(Glyph::of(setup.species()));
        name->setText(text::capitalised(text::toText(setup.species().name)));
        summary->setText(text::GremlinFacts::summary(setup));
        facts->setTable(text::GremlinFacts::of(setup));
    });
    return {card, [facts] { return facts->table(); }};
}

} // namespace grownups
