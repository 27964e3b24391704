#include "document/growth/growth_values.h"

#include "document/document.h"

namespace grownups {

using enum DerivedValue::Cost;

GrowthValues::GrowthValues(Document& document)
    : outlook(
        WithinAFrame, [&document] { return document.sharedResults(); },
        [](const std::shared_ptr<const Results>& results, const Progress&) {
            return outlookOf(*results);
        },
        &document),
      caps(
          WithinAFrame,
          [&document] {
              return CapsInputs{document.results().overview, document.results().monster().species,
                                document.pinnedSpecies()};
          },
          [](const CapsInputs& inputs, const Progress&) {
              return capRowsOf(inputs.species, inputs.pinned, *inputs.overview);
          },
          &document),
      nextEvent(
          WithinAFrame,
          [&document] {
              const std::optional<Event> event = document.nextEvent();
              return EventInputs{document.sharedResults(),
                                 event ? resolve(*event, document.finder()).event : event};
          },
          [](const EventInputs& inputs, const Progress&) {
              return previewNextEvent(*inputs.results, inputs.event);
          },
          &document)
{
}

} // namespace grownups
