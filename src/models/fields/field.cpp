#include "models/fields/field.h"

namespace grownups {

Field numberField(const QString& key, const QString& label, const Input<int>& input, Range range,
                  Range usualRange)
{
    return {
        .key = key,
        .label = label,
        .kind = FieldKind::Number,
        .read =
            [=](const Document& document) {
                return FieldState{.value = input.read(document.scenario()),
                                  .range = range,
                                  .usualRange = usualRange};
            },
        .write = [=](ScenarioEditor& editor,
                     const QVariant& value) { input.write(editor.scenario()) = value.toInt(); }};
}

Field flagField(const QString& key, const QString& label, const Input<bool>& input)
{
    return {
        .key = key,
        .label = label,
        .kind = FieldKind::Flag,
        .read =
            [=](const Document& document) {
                return FieldState{.value = input.read(document.scenario())};
            },
        .write = [=](ScenarioEditor& editor,
                     const QVariant& value) { input.write(editor.scenario()) = value.toBool(); }};
}

FieldState choicesState(const QStringList& chosen, const QStringList& keys,
                        const QStringList& labels, const QString& none)
{
    QStringList shown;
    for (const QString& key : chosen) {
        shown << labels.value(keys.indexOf(key));
    }
    return {.value = chosen,
            .display = shown.isEmpty() ? none : shown.join(u", "),
            .choices = labels,
            .keys = keys};
}

Field onlyIf(Field field, const std::function<bool(const Document&)>& condition)
{
    field.read = [read = field.read, condition](const Document& document) {
        return condition(document) ? read(document) : FieldState{.applies = false};
    };
    return field;
}

Field withHint(Field field, const QString& hint)
{
    field.hint = hint;
    return field;
}

Field withoutCaption(Field field)
{
    field.captioned = false;
    return field;
}

FieldState speciesState(const Document& document, std::optional<SpeciesId> species,
                        const QString& none)
{
    return {.value = QVariant::fromValue(species),
            .display =
                species ? QString::fromStdString(document.results().game()[*species].name) : none};
}

Field speciesField(const QString& key, const QString& label,
                   const Input<std::optional<SpeciesRef>>& input, const QString& none)
{
    return {.key = key,
            .label = label,
            .kind = FieldKind::Species,
            .read =
                [=](const Document& document) {
                    const std::optional<SpeciesRef>& chosen = input.read(document.scenario());
                    const std::optional<NamedSpecies> found =
                        chosen ? document.finder().find(*chosen) : std::nullopt;
                    return speciesState(document, found ? std::optional(found->id) : std::nullopt,
                                        none);
                },
            .write =
                [=](ScenarioEditor& editor, const QVariant& value) {
                    input.write(editor.scenario()) =
                        editor.refTo(value.value<std::optional<SpeciesId>>());
                }};
}

Field gameField(const QString& key, const QString& label, const Input<GameId>& input)
{
    return {
        .key = key,
        .label = label,
        .kind = FieldKind::Choice,
        .read =
            [=](const Document& document) {
                const GameCatalog& catalog = document.catalog();
                return offeredState(
                    gamesToOffer(catalog, document.scenario(), input.read(document.scenario())),
                    input.read(document.scenario()),
                    [&](GameId game) { return text::toText(catalog.info(game).title); });
            },
        .write =
            [=](ScenarioEditor& editor, const QVariant& value) {
                GameId& chosen = input.write(editor.scenario());
                chosen =
                    gamesToOffer(editor.catalog(), editor.scenario(), chosen).at(value.toUInt());
            }};
}

} // namespace grownups
