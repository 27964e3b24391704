#include "io/pets/pet_schema.h"

#include "core/overloaded.h"
#include "io/scenario/scenario_schema.h"

namespace grownups::io {

void describeObservation(Archive& archive, Observation& observation)
{
    ObservationKind kind = kindOf(observation);
    archive.field("saw", kind);
    if (archive.reads()) {
        observation = blankObservations.at(indexOf(kind));
    }
    std::visit(Overloaded{
                   [&](seen::Events& events) {
                       archive.field("event", events.kind);
                       archive.field("count", events.count, events.countRange());
                       if (events.isKills()) {
                           archive.field("victim", events.victim);
                           archive.field("victim_level", events.victimLevel, levelRange);
                       }
                   },
                   [&](seen::Form& sight) {
                       archive.require(archive.has("form"), "form");
                       archive.field("form", sight.form);
                       archive.field("sex", sight.sex);
                       archive.field("new", sight.isNew);
                   },
                   [&](seen::Reading& reading) {
                       describe(archive, reading.vitals);
                       archive.field("form", reading.form);
                       archive.field("sex", reading.sex);
                   },
                   [&](seen::Place& arrival) { describe(archive, arrival.place); },
                   [&](seen::Polymorph& polymorph) {
                       archive.require(archive.has("form"), "form");
                       archive.field("form", polymorph.form);
                   },
                   [](seen::LevelLoss&) {},
               },
               observation);
}

void describe(Archive& archive, Following& following)
{
    archive.field("knows_sex", following.knowsSex);
    archive.field("last_messages", following.lastMessages, mostMessagesKept, longestMessage);
}

} // namespace grownups::io
