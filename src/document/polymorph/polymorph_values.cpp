#include "document/polymorph/polymorph_values.h"

#include "document/document.h"
#include "text/polymorph/polymorph_text.h"

namespace grownups {

namespace {

PolymorphValues::Inputs polymorphInputsOf(const Document& document)
{
    return {document.results().overview, document.results().states(),
            document.scenario().polymorph.source, document.place()};
}

bool canBePolymorphed(const PolymorphValues::Inputs& in)
{
    return in.overview->game.hasFights() && !in.states.likeliest().dead;
}

PolymorphValues::Prospects prospectsFor(const PolymorphValues::Inputs& in)
{
    const Game& game = in.overview->game;
    const PolymorphProspects odds = canBePolymorphed(in)
                                        ? prospectsOf(in.states, in.source, in.place, game)
                                        : PolymorphProspects();
    return {in, odds, text::PolymorphText::forms(odds, game)};
}

std::vector<KeeperOdds> keepersFor(const PolymorphValues::KeeperInputs& inputs,
                                   const Progress& /*progress*/)
{
    const PolymorphValues::Inputs& in = inputs.polymorph;
    const Game& game = in.overview->game;
    return canBePolymorphed(in) && !inputs.kept.empty()
                   && !game[in.states.likeliest().species].is(Trait::Shapeshifter)
               ? keeperOddsOf(in.states, in.source, in.place, inputs.kept, inputs.tries, game)
               : std::vector<KeeperOdds>();
}

} // namespace

PolymorphValues::PolymorphValues(Document& document)
    : prospects(
        DerivedValue::Cost::MayBeSlow,
        [&document] { return std::pair(polymorphInputsOf(document), text::currentLanguage()); },
        [](const std::pair<Inputs, Language>& in, const Progress&) {
            return prospectsFor(in.first);
        },
        &document),
      keepers(
          DerivedValue::Cost::MayBeSlow,
          [&document] {
              return KeeperInputs{polymorphInputsOf(document), document.keptForms(),
                                  document.scenario().polymorph.tries};
          },
          keepersFor, &document)
{
}

} // namespace grownups
