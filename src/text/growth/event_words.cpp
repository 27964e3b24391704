#include "text/growth/event_words.h"

#include "core/overloaded.h"

namespace grownups::text {

EventWords EventWords::of(EventKind kind, int count)
{
    return std::visit(
        Overloaded{
            [count](const event::Kill&) -> EventWords {
                return {tr("Kill"), tr("Kill"),  tr("It kills another monster"),
                        tr("Kill"), tr("Kills"), tr("%n kills", nullptr, count)};
            },
            [count](const event::Potion&) -> EventWords {
                return {tr("Potion"), tr("Potion"),  tr("It drinks a potion of gain level"),
                        tr("Drink"),  tr("Potions"), tr("%n potions", nullptr, count)};
            },
            [count](const event::Wraith&) -> EventWords {
                return {
                    tr("Wraith"), tr("Wraith corpse"),  tr("It eats a wraith corpse"),
                    tr("Eat"),    tr("Wraith corpses"), tr("%n wraith corpses", nullptr, count)};
            },
            [count](const event::Jelly&) -> EventWords {
                return {
                    tr("Jelly"), tr("Royal jelly"), tr("It eats royal jelly"),
                    tr("Eat"),   tr("Royal jelly"), tr("%n lumps of royal jelly", nullptr, count)};
            },
        },
        typeOf(kind).usual);
}

} // namespace grownups::text
