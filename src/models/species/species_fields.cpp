#include "models/species/species_fields.h"

#include "core/growth/birth.h"
#include "core/overloaded.h"
#include "io/input_error.h"
#include "io/species/species_cells.h"
#include "text/fill.h"
#include "text/growth/birth_text.h"
#include "text/species/labels.h"
#include "text/species/species_text.h"

namespace grownups {

namespace {

using text::SpeciesText;

FieldKind kindOf(SpeciesField column)
{
    return std::visit(Overloaded{
                          [](int) { return FieldKind::Number; },
                          [](char) { return FieldKind::Text; },
                          [](const std::string&) { return FieldKind::Text; },
                          [](Fraction) { return FieldKind::Text; },
                          [](const HpGrowth&) { return FieldKind::Text; },
                          [](WordEnum auto) { return FieldKind::Choice; },
                          [](const NextForm&) { return FieldKind::Species; },
                          [](const Attacks&) { return FieldKind::Attacks; },
                          []<class E>(const WordSet<E>&) { return FieldKind::Choices; },
                      },
                      fieldOf({}, column));
}

FieldState stateOf(const FieldValue& value, const Game& game)
{
    const auto asTyped = [&] {
        return FieldState{.value = SpeciesText::value(value, game), .range = nameLengths};
    };
    return std::visit(
        Overloaded{
            [](int number) { return FieldState{.value = number}; },
            [](char symbol) {
                return FieldState{.value = QString(QLatin1Char(symbol)).trimmed(), .range = {0, 1}};
            },
            [](const std::string& name) {
                return FieldState{.value = text::toText(name), .range = nameLengths};
            },
            []<WordEnum E>(E word) {
                return FieldState{.value = static_cast<int>(word), .choices = text::labels<E>()};
            },
            [&](Fraction) { return asTyped(); },
            [&](const HpGrowth&) { return asTyped(); },
            [](const NextForm& form) { return FieldState{.value = QVariant::fromValue(form)}; },
            [](const Attacks& attacks) {
                return FieldState{.value = QVariant::fromValue(attacks)};
            },
            []<class E>(const WordSet<E>& set) { return wordsState(set, {}, {}); },
        },
        value);
}

/// For the fields that are typed as a bestiary file has them. Throws InputError.
FieldValue typedValue(const QVariant& value, SpeciesField column)
{
    return io::SpeciesCells::read(column, value.toString().simplified(), {}).value;
}

FieldValue valueFrom(const QVariant& value, SpeciesField column)
{
    return std::visit<FieldValue>(
        Overloaded{
            [&](int) { return value.toInt(); },
            [&](char) {
                return value.toString().isEmpty() ? ghostSymbol
                                                  : value.toString().front().toLatin1();
            },
            [&](const std::string&) { return value.toString().simplified().toStdString(); },
            [&]<WordEnum E>(E) { return static_cast<E>(value.toInt()); },
            [&](Fraction) { return typedValue(value, column); },
            [&](const HpGrowth&) { return typedValue(value, column); },
            [&](const NextForm&) { return value.value<NextForm>(); },
            [&](const Attacks&) { return value.value<Attacks>(); },
            [&]<class E>(const WordSet<E>&) { return text::wordSetOf<E>(value.toStringList()); },
        },
        fieldOf({}, column));
}

Range usualRangeOf(SpeciesField column, const RuleSet& rules)
{
    switch (column) {
    case SpeciesField::BaseLevel:
    case SpeciesField::Difficulty: return {0, 60};
    case SpeciesField::Speed: return {0, 36};
    case SpeciesField::ArmorClass: return {-10, 10};
    case SpeciesField::MagicResistance: return {0, 100};
    case SpeciesField::Alignment: return {-20, 20};
    case SpeciesField::Weight: return {0, 4500};
    case SpeciesField::Nutrition: return {0, 1500};
    case SpeciesField::FixedHp: return {rules.anySpeciesHasFixedHp() ? 0 : 1, 400};
    default: return {};
    }
}

QString hintFor(SpeciesField column)
{
    switch (column) {
    case SpeciesField::BaseLevel:
        return SpeciesFields::tr("The level at which an earlier form grows into this one. It also "
                                 "sets the level limit.");
    case SpeciesField::FixedHp:
        return SpeciesFields::tr("It is born with this many HP, as golems are. With 0, where the "
                                 "game allows that, its HP is rolled.");
    case SpeciesField::HpScale:
        return SpeciesFields::tr(
            "Its HP at birth is multiplied by this whole number or fraction, such as 3 or 1/2.");
    case SpeciesField::HpGrowth:
        return SpeciesFields::tr(
            "Four numbers: its HP at level 0, the rate at which its par rises, the rate for its "
            "ceiling, and the rate on its home plane.");
    case SpeciesField::FemaleGrowsInto:
        return SpeciesFields::tr("What a female grows into instead.");
    case SpeciesField::MagicGrowsInto:
        return SpeciesFields::tr("What a potion, a wraith or royal jelly makes of it instead.");
    case SpeciesField::Frequency:
        return SpeciesFields::tr("Its weight in the draw of a random monster.");
    case SpeciesField::Symbol:
        return SpeciesFields::tr("Its character on the map. Leave it empty for a ghost's blank.");
    default: return {};
    }
}

FieldState readColumn(const Document& document, SpeciesField column)
{
    const Results& results = document.results();
    const Game& game = results.game();
    const Species& species = game[results.inspected];
    const FieldValue value = fieldOf(species, column);

    FieldState state = stateOf(value, game);
    state.display = SpeciesText::value(value, game);
    if (std::holds_alternative<int>(value)) {
        state.range = rangeOf(column);
        state.usualRange = usualRangeOf(column, game.rules);
    }
    if (results.overview->edits.isEdited(species.id, column)) {
        state.original =
            SpeciesText::value(fieldOf(document.catalog()[game.id][species.id], column), game);
    }

    if (column == SpeciesField::Name) {
        state.applies = isInvented(species.id);
    } else if (column == SpeciesField::FixedHp) {
        state.applies = species.is(Trait::Golem) || game.rules.anySpeciesHasFixedHp();
        state.range.min = species.is(Trait::Golem) ? state.range.min : 0;
    } else if (!game.rules.uses(column)) {
        state.applies = false;
    } else if (column == SpeciesField::BaseLevel) {
        if (const auto great = greatBaseOf(species, game.rules)) {
            state.note = text::BirthText::greatBase(species.baseLevel, *great);
        }
    }
    return state;
}

QString objectionToName(const Document& document, const QVariant& value)
{
    const std::string name = foldName(value.toString().simplified().toStdString());
    if (name.empty()) {
        return SpeciesFields::tr("A species needs a name.");
    }
    for (const Species& other : document.results().game().bestiary.all()) {
        if (other.id != document.results().inspected && foldName(other.name) == name) {
            return text::fill(SpeciesFields::tr("There is already a species called “%1”."),
                              other.name);
        }
    }
    return {};
}

QString objectionToSymbol(const Document& /*document*/, const QVariant& value)
{
    const QString symbol = value.toString();
    const bool fits = symbol.isEmpty()
                      || (symbol.size() == 1 && symbol.front() >= u' ' && symbol.front() <= u'~');
    return fits ? QString() : SpeciesFields::tr("A symbol is one ASCII character, such as d or @.");
}

Field genocideField()
{
    return {
        .key = QStringLiteral("genocided"),
        .label = SpeciesFields::tr("Wiped out (genocided)"),
        .hint = SpeciesFields::tr(
            "A scroll can remove a species from the game. A monster that grows into it then dies."),
        .kind = FieldKind::Flag,
        .read =
            [](const Document& document) {
                const Results& results = document.results();
                const bool genocided = results.game().genocided.contains(results.inspected);
                const bool whatIf =
                    genocided && !results.game()[results.inspected].is(Trait::Genocidable);
                return FieldState{.value = genocided,
                                  .note = whatIf ? SpeciesFields::tr(
                                              "The game does not let this species be genocided.")
                                                 : QString()};
            },
        .write =
            [](ScenarioEditor& editor, const QVariant& value) {
                editor.setGenocided(editor.shown().inspected, value.toBool());
            }};
}

Fields columns(std::initializer_list<SpeciesField> list)
{
    Fields fields;
    for (const SpeciesField column : list) {
        fields.push_back(SpeciesFields::of(column));
    }
    return fields;
}

} // namespace

Field SpeciesFields::of(SpeciesField column)
{
    Field field{.key = text::keyOf(column),
                .label = SpeciesText::label(column),
                .hint = hintFor(column),
                .kind = kindOf(column),
                .read = [column](const Document& document) { return readColumn(document, column); },
                .write =
                    [column](ScenarioEditor& editor, const QVariant& value) {
                        editor.setSpeciesField(editor.shown().inspected, column,
                                               valueFrom(value, column));
                    },
                .revert =
                    [column](ScenarioEditor& editor) {
                        editor.revertSpeciesField(editor.shown().inspected, column);
                    }};
    if (column == SpeciesField::Name) {
        field.objection = objectionToName;
    } else if (column == SpeciesField::Symbol) {
        field.objection = objectionToSymbol;
    } else if (column == SpeciesField::HpScale || column == SpeciesField::HpGrowth) {
        field.objection = [column](const Document&, const QVariant& value) {
            try {
                typedValue(value, column);
                return QString();
            } catch (const io::InputError& error) {
                return error.message();
            }
        };
    }
    return field;
}

Fields SpeciesFields::of(Group group)
{
    using F = SpeciesField;
    switch (group) {
    case Group::Stats:
        return columns({F::Speed, F::ArmorClass, F::MagicResistance, F::Alignment, F::Difficulty,
                        F::Frequency, F::Weight, F::Nutrition});
    case Group::Attacks: return columns({F::Attacks});
    case Group::Traits: return columns({F::Traits, F::Resists, F::Conveys});
    case Group::Appearance: return columns({F::Symbol, F::Color, F::MaleName, F::FemaleName});
    case Group::SpecialForms: return columns({F::FemaleGrowsInto, F::MagicGrowsInto});
    case Group::Growth: break;
    }
    Fields fields = columns(
        {F::Name, F::BaseLevel, F::FixedHp, F::HpScale, F::HpGrowth, F::Size, F::GrowsInto});
    fields.push_back(genocideField());
    return fields;
}

} // namespace grownups
