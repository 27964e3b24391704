#include "text/lessons/captions.h"

namespace grownups::text {

QString Captions::label(Exhibit exhibit)
{
    return std::array{tr("Growth chain"),
                      tr("HP thresholds"),
                      tr("Level caps"),
                      tr("Kills to the target"),
                      tr("Maximum HP against kills"),
                      tr("Level after N kills"),
                      tr("Sweep"),
                      tr("Sampled against exact"),
                      tr("The mean settles"),
                      tr("Markov chain"),
                      tr("The six sizes"),
                      tr("Verdicts"),
                      tr("Family tree"),
                      tr("Population against turns"),
                      tr("HP of the colony"),
                      tr("Light on the colony"),
                      tr("Yield of the colony"),
                      tr("One gremlin"),
                      tr("Theft"),
                      tr("Plans"),
                      tr("Fights")}
        .at(indexOf(exhibit));
}

QString Captions::label(Control control)
{
    return std::array{tr("Dice"),    tr("Sample runs"), tr("Victim level"), tr("Level"),
                      tr("Max HP"),  tr("Base level"),  tr("Size"),         tr("Weight"),
                      tr("Load"),    tr("Kills"),       tr("Gremlin HP"),   tr("Time in a pool"),
                      tr("Healing"), tr("Prey"),        tr("Turn"),         tr("Event"),
                      tr("Hour"),    tr("Hits")}
        .at(indexOf(control));
}

} // namespace grownups::text
