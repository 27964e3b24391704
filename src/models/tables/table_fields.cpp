#include "models/tables/table_fields.h"

#include "models/growth/victim_fields.h"
#include "text/body/body_text.h"
#include "text/fill.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

#include <unordered_set>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

Field traitsField(const QString& key, const QString& label, const Input<Traits>& input)
{
    return {.key = key,
            .label = label,
            .kind = FieldKind::Choices,
            .read =
                [input](const Document& document) {
                    std::unordered_set<std::string_view> seen;
                    QStringList inUse;
                    for (const Species& species : document.results().game().bestiary.all()) {
                        for (const std::string& word : species.traits.words()) {
                            if (seen.insert(word).second) {
                                inUse << text::toText(word);
                            }
                        }
                    }
                    return wordsState(input.read(document.scenario()), inUse,
                                      TableFields::tr("not set"));
                },
            .write =
                [input](ScenarioEditor& editor, const QVariant& value) {
                    input.write(editor.scenario()) = text::wordSetOf<Trait>(value.toStringList());
                }};
}

Fields bound(std::size_t row)
{
    QStringList measures;
    for (const Measure measure : allOf<Measure>()) {
        if (const auto field = fromWord<SpeciesField>(wordOf(measure))) {
            measures << text::SpeciesText::label(*field);
        }
    }
    measures.insert(static_cast<int>(Measure::Cap), TableFields::tr("Cap"));
    measures << text::label(BodyQuestion::CarryLimit) << TableFields::tr("Experience");
    const auto item = [row](auto& scenario) -> auto& {
        return scenario.tables.filter.bounds.at(row);
    };
    return {
        choiceField<Measure>(
            u"bound_measure"_s, TableFields::tr("Number"),
            [item](auto& scenario) -> auto& { return item(scenario).measure; }, measures),
        numberField(
            u"bound_min"_s, TableFields::tr("from"),
            [item](auto& scenario) -> auto& { return item(scenario).range.min; }, boundRange),
        numberField(
            u"bound_max"_s, TableFields::tr("to"),
            [item](auto& scenario) -> auto& { return item(scenario).range.max; }, boundRange),
    };
}

} // namespace

Fields TableFields::kinds()
{
    const Field symbols{
        .key = u"filter_symbols"_s,
        .label = tr("Map letters"),
        .hint = tr("The letters that stand for species on the game's map, such as d for dogs and f "
                   "for cats."),
        .kind = FieldKind::Text,
        .read =
            [](const Document& document) {
                return FieldState{.value = text::toText(document.scenario().tables.filter.symbols),
                                  .display = tr("not set"),
                                  .range = {0, 100}};
            },
        .write =
            [](ScenarioEditor& editor, const QVariant& value) {
                editor.scenario().tables.filter.symbols =
                    value.toString().remove(u' ').toStdString();
            }};
    constexpr std::array sizes = allOf<Size>();
    return {
        symbols,
        choicesField<Size>(
            u"filter_sizes"_s, tr("Sizes"),
            [](auto& scenario) -> auto& { return scenario.tables.filter.sizes; },
            {sizes.begin(), sizes.end()}, text::label, tr("not set")),
    };
}

Fields TableFields::traits()
{
    return {
        traitsField(u"filter_with"_s, tr("Has all of"),
                    [](auto& scenario) -> auto& { return scenario.tables.filter.with; }),
        traitsField(u"filter_without"_s, tr("Has none of"),
                    [](auto& scenario) -> auto& { return scenario.tables.filter.without; }),
    };
}

Fields TableFields::verdicts()
{
    std::vector<BodyQuestion> questions;
    std::ranges::remove_copy_if(allOf<BodyQuestion>(), std::back_inserter(questions), isAmount);
    return {
        choicesField<BodyQuestion>(
            u"filter_yes"_s, tr("Must be true"),
            [](auto& scenario) -> auto& { return scenario.tables.filter.yes; }, questions,
            text::BodyText::label, tr("not set")),
        choicesField<BodyQuestion>(
            u"filter_no"_s, tr("Must be false"),
            [](auto& scenario) -> auto& { return scenario.tables.filter.no; }, questions,
            text::BodyText::label, tr("not set")),
    };
}

FieldList TableFields::bounds()
{
    return listOf<Bound>(
        u"bound"_s, tr("Add a number range"), tr("Remove a number range"),
        [](auto& scenario) -> auto& { return scenario.tables.filter.bounds; }, mostBounds, bound);
}

Field TableFields::victimLevel()
{
    const Field shared = VictimFields::levelIfUsed();
    Field field = shared;
    field.key = u"table_victim_level"_s;
    field.read = [shared](const Document& document) {
        FieldState state = shared.read(document);
        if (const std::optional<int> own = document.scenario().tables.ownVictimLevel) {
            state.value = *own;
            state.original = tr("the same victims as on the other pages");
            state.applies = true;
        }
        const TablesTab tab = document.view().tablesTab;
        state.applies = state.applies && (tab == TablesTab::Caps || tab == TablesTab::Families);
        return state;
    };
    field.write = [shared](ScenarioEditor& editor, const QVariant& value) {
        if (std::optional<int>& own = editor.scenario().tables.ownVictimLevel) {
            own = value.toInt();
        } else {
            shared.write(editor, value);
        }
    };
    field.revert = [](ScenarioEditor& editor) { editor.scenario().tables.ownVictimLevel.reset(); };
    return field;
}

Field TableFields::onlyLikelyPets()
{
    return onlyIf(
        withHint(flagField(u"only_likely_pets"_s, tr("Only likely pets"),
                           [](auto& scenario) -> auto& { return scenario.tables.onlyLikelyPets; }),
                 tr("Families with a form that a hero starts with, or can tame with food.")),
        [](const Document& document) { return document.view().tablesTab == TablesTab::Families; });
}

Fields TableFields::games()
{

    return {
        gameField(u"first_game"_s, tr("First game"),
                  [](auto& scenario) -> auto& { return scenario.tables.first; }),
        gameField(u"second_game"_s, tr("Second game"),
                  [](auto& scenario) -> auto& { return scenario.tables.second; }),
    };
}

} // namespace grownups
