#include "text/growth/event_words.h"

#include "core/overloaded.h"

namespace grownups::text {

EventWords EventWords::of(EventKind kind, int count)
{
    return std::visit(
        Overloaded{
            [count](const event::Kill&) -> EventWords {
                return {tr("Kill"), tr("It kills a monster"), tr("Kills"),
                        tr("%n kills", nullptr, count)};
            },
            [count](const event::Potion&) -> EventWords {
                return {tr("Potion"), tr("It drinks a level potion"), tr("Potions"),
                        tr("%n potions", nullptr, count)};
            },
            [count](const event::Wraith&) -> EventWords {
                return {tr("Wraith corpse"), tr("It eats a wraith corpse"), tr("Wraith corpses"),
                        tr("%n wraith corpses", nullptr, count)};
            },
            [count](const event::Jelly&) -> EventWords {
                return {tr("Royal jelly"), tr("It eats royal jelly"), tr("Royal jelly"),
                        tr("%n lumps of royal jelly", nullptr, count)};
            },
        },
        typeOf(kind).usual);
}

} // namespace grownups::text
