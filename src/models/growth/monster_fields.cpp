#include "models/growth/monster_fields.h"

#include "text/fill.h"
#include "text/species/labels.h"

namespace grownups {

namespace {

constexpr Range usualLevels{0, 50};

/// Room to drag a little past the cap, in steps coarse enough to stay put between edits.
Range usualHp(const Results& results)
{
    constexpr int step = 25;
    const Cap cap = capBy(results.monster(), Route::Kills, results.game());
    const int most =
        std::min(cap.hpIsEndless ? thresholdOf(cap.last, results.game()).value : cap.last.maxHp,
                 results.game().rules.growth.hpCeiling);
    return {1, hpRange.clamp((most / step + 1) * step)};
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
                    state.enabled =
                        !document.results().monster().dead && document.results().pet() == nullptr;
                    return state;
                },
            .write = [edit](ScenarioEditor& editor,
                            const QVariant& value) { editor.editMonster(edit(value)); }};
}

} // namespace

Field MonsterFields::name()
{
    return {.key = QStringLiteral("monster_name"),
            .label = tr("Name"),
            .kind = FieldKind::Text,
            .read =
                [](const Document& document) {
                    return FieldState{.value = text::toText(document.results().name),
                                      .display = tr("Name"),
                                      .range = nameLengths};
                },
            .write =
                [](ScenarioEditor& editor, const QVariant& value) {
                    editor.renameMonster(value.toString().simplified().toStdString());
                }};
}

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

Field MonsterFields::hp()
{
    return withHint(
        monsterField(
            QStringLiteral("hp"), tr("HP"), FieldKind::Number,
            [](const Results& results) {
                return FieldState{.value = results.monster().hp,
                                  .range = {1, results.monster().maxHp},
                                  .isPartOfWhole = true};
            },
            [](const QVariant& value) { return MonsterEdit{.hp = value.toInt()}; }),
        tr("Current HP, up to the maximum. It matters in a fight, but not for growth."));
}

Fields MonsterFields::identity()
{
    return {
        name(),
        monsterField(
            QStringLiteral("sex"), tr("Sex"), FieldKind::Choice,
            [](const Results& results) {
                return FieldState{.value = static_cast<int>(results.monster().sex),
                                  .choices = text::labels<Sex>()};
            },
            [](const QVariant& value) {
                return MonsterEdit{.sex = static_cast<Sex>(value.toInt())};
            }),
        withHint(
            monsterField(
                QStringLiteral("tame"), tr("Tame"), FieldKind::Flag,
                [](const Results& results) { return FieldState{.value = results.monster().tame}; },
                [](const QVariant& value) { return MonsterEdit{.tame = value.toBool()}; }),
            tr("Whether it is a pet. In most games only a pet has a limit on wraith corpses, and "
               "in SpliceHack the others grow with every kill.")),
    };
}

Fields MonsterFields::monster()
{
    return {
        level(),
        maxHp(),
        hp(),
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

} // namespace grownups
