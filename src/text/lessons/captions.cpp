#include "text/lessons/captions.h"

namespace grownups::text {

QString Captions::label(Control control)
{
    return std::array{tr("Dice"),    tr("Sample runs"), tr("Victim level"), tr("Level"),
                      tr("Max HP"),  tr("Base level"),  tr("Size"),         tr("Weight"),
                      tr("Load"),    tr("Kills"),       tr("Gremlin HP"),   tr("Time in a pool"),
                      tr("Healing"), tr("Prey"),        tr("Turn"),         tr("Event"),
                      tr("Hour"),    tr("Hits"),        tr("Tries"),        tr("Sides"),
                      tr("Depth"),   tr("Hero")}
        .at(indexOf(control));
}

} // namespace grownups::text
