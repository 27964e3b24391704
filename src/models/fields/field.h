#pragma once

#include "document/document.h"
#include "io/limits.h"
#include "text/fill.h"
#include "text/species/word_list.h"

#include <QStringList>
#include <QVariant>

namespace grownups {

/// How long a name that the user types may be.
inline constexpr Range nameLengths{0, io::longestName};

/// What a field holds, which decides its editor and the type of its value.
enum class FieldKind : std::uint8_t {
    Number,  ///< int
    Choice,  ///< int, a place among the choices
    Choices, ///< QStringList, any number of the keys
    Flag,    ///< bool
    Text,    ///< QString
    Species, ///< std::optional<SpeciesId>
    Attacks, ///< Attacks
};

/// A field as it stands now.
struct FieldState {
    QVariant value;
    QString display;            ///< The value in words, where it does not speak for itself.
    Range range;                ///< What a number may be, or how long a text.
    Range usualRange;           ///< What a number's slider covers, if less than `range`.
    bool isPartOfWhole = false; ///< Its slider then covers all of `range`, however fine the steps.
    QStringList choices;
    QStringList keys; ///< One for each choice, where several can be chosen.

    QString note;        ///< A remark to show under it.
    QString original;    ///< The game's own value in words, if the user has changed it.
    bool applies = true; ///< A field that does not apply is hidden.
    bool enabled = true;

    bool operator==(const FieldState&) const = default;
};

/// One editable input of the scenario.
struct Field {
    QString key; ///< Untranslated; it names the editor.
    QString label;
    QString hint;
    FieldKind kind = FieldKind::Number;
    bool captioned = true;     ///< In a line of fields, whether its label stands before it.
    bool hasLongLabel = false; ///< In a column of fields, its label then stands above it.
    std::function<FieldState(const Document&)> read;
    std::function<void(ScenarioEditor&, const QVariant&)> write;
    /// Optional: goes back to the game's own value.
    std::function<void(ScenarioEditor&)> revert;
    /// Optional: why a value cannot be taken, or nothing if it can.
    std::function<QString(const Document&, const QVariant&)> objection;
};

using Fields = std::vector<Field>;

/// Finds an input in a scenario, for reading and writing alike.
template <class Value>
struct Input {
    /// Takes a generic lambda such as `[](auto& scenario) -> auto& { return scenario.seed; }`.
    template <class Access>
    Input(Access access) : read(access), write(access)
    {
    }

    std::function<const Value&(const Scenario&)> read;
    std::function<Value&(Scenario&)> write;
};

// Fields for plain inputs, whose change has no consequence elsewhere in the scenario.
Field numberField(const QString& key, const QString& label, const Input<int>& input, Range range,
                  Range usualRange = {});
/// A choice among the games and the user's variants.
Field gameField(const QString& key, const QString& label, const Input<GameId>& input);
Field flagField(const QString& key, const QString& label, const Input<bool>& input);

template <WordEnum E>
Field choiceField(const QString& key, const QString& label, const Input<E>& input,
                  const QStringList& choices)
{
    return {.key = key,
            .label = label,
            .kind = FieldKind::Choice,
            .read =
                [=](const Document& document) {
                    return FieldState{.value = static_cast<int>(input.read(document.scenario())),
                                      .choices = choices};
                },
            .write =
                [=](ScenarioEditor& editor, const QVariant& value) {
                    input.write(editor.scenario()) = static_cast<E>(value.toInt());
                }};
}

/// The state of a field that offers these values, and has one of them chosen.
template <class T, class Label>
FieldState offeredState(const std::vector<T>& offered, const T& chosen, Label labelOf)
{
    FieldState state;
    for (const T& each : offered) {
        if (each == chosen) {
            state.value = static_cast<int>(state.choices.size());
        }
        state.choices << labelOf(each);
    }
    return state;
}

/// The state of a field in which these keys are chosen.
FieldState choicesState(const QStringList& chosen, const QStringList& keys,
                        const QStringList& labels, const QString& none);

/// Offers the words of an open list, and any others that the game's species have.
template <class Known>
FieldState wordsState(const WordSet<Known>& chosen, const QStringList& wordsInUse,
                      const QString& none)
{
    const text::WordList& list = text::WordList::of<Known>();
    QStringList keys = list.words() + wordsInUse + text::keysOf(chosen);
    keys.removeDuplicates();
    return choicesState(text::keysOf(chosen), keys, list.labels(keys), none);
}

template <WordEnum E>
Field choicesField(const QString& key, const QString& label, const Input<EnumSet<E>>& input,
                   const std::vector<E>& offered, QString (*labelOf)(E), const QString& none)
{
    QStringList keys;
    QStringList labels;
    for (const E value : offered) {
        keys << text::keyOf(value);
        labels << labelOf(value);
    }
    return {.key = key,
            .label = label,
            .kind = FieldKind::Choices,
            .read =
                [=](const Document& document) {
                    QStringList chosen;
                    for (const E value : input.read(document.scenario()).values()) {
                        chosen << text::keyOf(value);
                    }
                    return choicesState(chosen, keys, labels, none);
                },
            .write =
                [=](ScenarioEditor& editor, const QVariant& value) {
                    EnumSet<E>& set = input.write(editor.scenario()) = {};
                    for (const QString& word : value.toStringList()) {
                        set.set(fromWord<E>(word.toStdString()).value());
                    }
                }};
}

Field speciesField(const QString& key, const QString& label,
                   const Input<std::optional<SpeciesRef>>& input, const QString& none);
/// The state of a field that names a species, or else reads `none`.
FieldState speciesState(const Document& document, std::optional<SpeciesId> species,
                        const QString& none);

/// The same field, shown only while the condition holds.
Field onlyIf(Field field, const std::function<bool(const Document&)>& condition);
Field withHint(Field field, const QString& hint);

Field withoutCaption(Field field);

/// A list of items, each with the same fields.
struct FieldList {
    QString key;
    QString addLabel;
    QString removeLabel;
    std::size_t most = 0;
    std::function<std::size_t(const Scenario&)> count;
    std::function<Fields(std::size_t)> fieldsAt;
    Document::Edit append;
    std::function<void(ScenarioEditor&, std::size_t)> remove;
    /// Set only where the order matters.
    std::function<void(ScenarioEditor&, std::size_t)> moveUp;
};

template <class Item>
FieldList listOf(const QString& key, const QString& addLabel, const QString& removeLabel,
                 const Input<std::vector<Item>>& input, std::size_t most,
                 const std::function<Fields(std::size_t)>& fieldsAt)
{
    return {key,
            addLabel,
            removeLabel,
            most,
            [input](const Scenario& scenario) { return input.read(scenario).size(); },
            [input, fieldsAt](std::size_t row) {
                Fields fields = fieldsAt(row);
                for (Field& field : fields) {
                    field = onlyIf(field, [input, row](const Document& document) {
                        return row < input.read(document.scenario()).size();
                    });
                }
                return fields;
            },
            [input](ScenarioEditor& editor) { input.write(editor.scenario()).emplace_back(); },
            [input](ScenarioEditor& editor, std::size_t row) {
                std::vector<Item>& items = input.write(editor.scenario());
                items.erase(items.begin() + static_cast<std::ptrdiff_t>(row));
            }};
}

} // namespace grownups
