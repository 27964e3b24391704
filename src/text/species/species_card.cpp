#include "text/species/species_card.h"

#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/polymorph/polymorph_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"
#include "text/tables/wiki_text.h"
#include "text/tool_tip.h"

namespace grownups::text {

QString SpeciesCard::toolTip(SpeciesId id, const GameOverview& overview)
{
    const Game& game = overview.game;
    const Species& species = game[id];
    QStringList lines{
        fill(tr("Base level %1 · %2 · difficulty %3"), species.baseLevel, label(species.size),
             species.difficulty),
        fill(tr("Speed %1 · armor class %2 · %3"), species.speed, species.armorClass,
             SpeciesText::value(species.attacks, game)),
    };
    lines << SpeciesText::growth(species, game)
          << CapText::explanation(overview.capOf(id), Route::Kills, game);
    if (const QString egg = PolymorphText::egg(species, game); !egg.isEmpty()) {
        lines << egg;
    }
    if (game.genocided.contains(id)) {
        lines << tr("Wiped out (genocided): growing into it is fatal.");
    }
    if (isInvented(id)) {
        lines << tr("Your own species.");
    }
    if (const SpeciesChange* change = overview.edits.changed.find(id)) {
        QStringList fields;
        for (const auto& [field, value] : change->fields) {
            fields << SpeciesText::label(field);
        }
        lines << fill(tr("Edited: %1."), fields.join(SpeciesText::tr(", ")));
    }
    if (const QString hint = WikiText::hint(id, overview); !hint.isEmpty()) {
        lines << hint;
    }
    return text::toolTip(lines.join(u'\n'), toText(species.name));
}

} // namespace grownups::text
