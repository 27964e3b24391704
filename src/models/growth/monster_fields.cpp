#include "models/growth/monster_fields.h"

#include "io/limits.h"
#include "text/fill.h"
#include "text/species/labels.h"

namespace grownups {

namespace {

constexpr Range usualLevels{0, 50};
constexpr Range nameLengths{0, io::longestName};

/// Room to drag a little past the cap, in steps coarse enough to stay put between edits.
Range usualHp(const Results& results)
{
    constexpr int step = 25;
    const int most = std::min(capBy(results.monster(), Route::Kills, results.game()).last.maxHp,
                              results.game().rules.growth.hpCeiling);
    return {1, (most / step + 1) * step};
}

Field monsterField(const QString& key, const QString& label, FieldKind kind,
                   const std::function<FieldState(const Results&)>& read,
                   const std::function<MonsterEdit(const QVariant&)>& edit)
{
    return {.key = key,
            .label = label,
            .kind = kind,
            .read =
                [read](const Document& document) {
                    FieldState state = read(document.results());
                    state.enabled = !document.results().monster().dead;
                    return state;
                },
            .write = [edit](ScenarioEditor& editor,
                            const QVariant& value) { editor.editMonster(edit(value)); }};
}

Field nameField()
{
    return {.key = QStringLiteral("monster_name"),
            .label = MonsterFields::tr("Name"),
            .kind = FieldKind::Text,
            .read =
                [](const Document& document) {
                    return FieldState{.value = text::toText(document.results().name),
                                      .display = MonsterFields::tr("Give it a name"),
                                      .range = nameLengths};
                },
            .write =
                [](ScenarioEditor& editor, const QVariant& value) {
                    editor.renameMonster(value.toString().simplified().toStdString());
                }};
}

Field petLimitField()
{
    Field field = flagField(QStringLiteral("pet_limit"), MonsterFields::tr("A pet's meal"),
                            [](auto& scenario) -> auto& { return scenario.wraithPetLimit; });
    field.read = [](const Document& document) {
        return FieldState{
            .value = document.scenario().wraithPetLimit,
            .display = text::fill(MonsterFields::tr("As a pet: up to %1 above its base level"),
                                  document.results().game().rules.growth.wraithHeadroom)};
    };
    return withHint(
        field, MonsterFields::tr(
                   "Untick it for a monster that is not tame, or that swallows a live wraith."));
}

} // namespace

Field MonsterFields::level()
{
    return monsterField(
        QStringLiteral("level"), tr("Level"), FieldKind::Number,
        [](const Results& results) {
            return FieldState{
                .value = results.monster().level, .range = levelRange, .usualRange = usualLevels};
        },
        [](const QVariant& value) { return MonsterEdit{.level = value.toInt()}; });
}

Field MonsterFields::maxHp()
{
    return withHint(monsterField(
                        QStringLiteral("max_hp"), tr("Max HP"), FieldKind::Number,
                        [](const Results& results) {
                            return FieldState{.value = results.monster().maxHp,
                                              .range = hpRange,
                                              .usualRange = usualHp(results)};
                        },
                        [](const QVariant& value) { return MonsterEdit{.maxHp = value.toInt()}; }),
                    tr("Kills raise maximum HP, and a level comes when it passes the threshold."));
}

Fields MonsterFields::identity()
{
    return {
        nameField(),
        monsterField(
            QStringLiteral("sex"), tr("Sex"), FieldKind::Choice,
            [](const Results& results) {
                return FieldState{.value = static_cast<int>(results.monster().sex),
                                  .choices = text::labels<Sex>()};
            },
            [](const QVariant& value) {
                return MonsterEdit{.sex = static_cast<Sex>(value.toInt())};
            }),
    };
}

Fields MonsterFields::monster()
{
    return {
        level(),
        maxHp(),
        withHint(monsterField(
                     QStringLiteral("hp"), tr("HP"), FieldKind::Number,
                     [](const Results& results) {
                         return FieldState{.value = results.monster().hp,
                                           .range = {1, results.monster().maxHp},
                                           .isPartOfWhole = true};
                     },
                     [](const QVariant& value) { return MonsterEdit{.hp = value.toInt()}; }),
                 tr("Current HP, up to the maximum. It has no effect on growth.")),
        monsterField(
            QStringLiteral("home_plane"), tr("On its home plane"), FieldKind::Flag,
            [](const Results& results) {
                return FieldState{
                    .value = results.monster().onHomePlane,
                    .applies = results.game()[results.monster().species].is(Trait::HasHomePlane)};
            },
            [](const QVariant& value) { return MonsterEdit{.onHomePlane = value.toBool()}; }),
    };
}

Fields MonsterFields::nextEvent()
{
    return {onlyIf(petLimitField(), [](const Document& document) {
        return document.view().nextEventKind == eventKind<event::Wraith>;
    })};
}

} // namespace grownups
