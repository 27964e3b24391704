#include "models/games/rule_fields.h"

#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/games/rule_words.h"

namespace grownups {

using namespace Qt::StringLiterals;
using text::RuleText;

namespace {

bool familyGoesByInsight(const Results& results)
{
    return std::ranges::any_of(
        familyOf(results.monster().species, results.overview->families).members,
        [&](SpeciesId id) { return results.game()[id].is(Trait::LimitByInsight); });
}

/// An edited rule is always shown, so that it can be taken back.
bool isShown(Rule rule, const Document& document)
{
    const Results& results = document.results();
    const Game& game = results.game();
    if (results.overview->edits.rules.contains(rule)) {
        return true;
    }
    if (!appliesTo(isCircumstance(rule) ? game.rules
                                        : document.catalog().info(game.id.builtIn()).rules,
                   rule)) {
        return false;
    }
    switch (rule) {
    case Rule::HealerBonus: return results.monster().tame;
    case Rule::Insight: return familyGoesByInsight(results);
    case Rule::Untamed: return game.rules.growth.untamedGrowOnEveryKill;
    default: return true;
    }
}

int originalOf(Rule rule, const GameCatalog& catalog, GameId game)
{
    return valueOf(catalog.info(game).rules, rule);
}

/// The game's own value in words, if the user has changed it.
QString originalIfEdited(Rule rule, const Document& document)
{
    const Results& results = document.results();
    return results.overview->edits.rules.contains(rule)
               ? RuleText::value(rule, originalOf(rule, document.catalog(), results.game().id))
               : QString();
}

FieldKind fieldKindOf(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Switch: return FieldKind::Flag;
    case RuleKind::Skill: return FieldKind::Choice;
    default: return FieldKind::Number;
    }
}

} // namespace

Fields RuleFields::of(RuleGroup group)
{
    Fields fields;
    for (const Rule rule : allOf<Rule>()) {
        if (const RuleShape shape = shapeOf(rule); shape.group == group) {
            if (shape.kind == RuleKind::NumberOrNone) {
                fields.push_back(limitSwitch(rule));
            }
            fields.push_back(onlyIf(valueField(rule), [rule](const Document& document) {
                return isShown(rule, document);
            }));
        }
    }
    return fields;
}

bool RuleFields::isOffered(RuleGroup group, const Document& document)
{
    return std::ranges::any_of(allOf<Rule>(), [&](Rule rule) {
        return shapeOf(rule).group == group && isShown(rule, document);
    });
}

Field RuleFields::valueField(Rule rule)
{
    const RuleShape shape = shapeOf(rule);
    const text::RuleWords words = text::RuleWords::of(rule);
    return {.key = text::keyOf(rule),
            .label = words.label,
            .hint = words.hint,
            .kind = fieldKindOf(shape.kind),
            .hasLongLabel = true,
            .read =
                [rule, shape](const Document& document) {
                    const int value = valueOf(document.results().game().rules, rule);
                    FieldState state{.value = value,
                                     .range = shape.range,
                                     .usualRange = shape.usualRange,
                                     .original = originalIfEdited(rule, document)};
                    // The slider keeps its ends for as long as the value lies between them.
                    state.isPartOfWhole =
                        shape.usualRange == Range() || shape.usualRange.contains(value);
                    if (shape.kind == RuleKind::NumberOrNone) { // The top of the range means no
                                                                // limit, and belongs to the switch.
                        state.applies = value < shape.range.max;
                        --state.range.max;
                    }
                    for (int skill = 0; shape.kind == RuleKind::Skill && skill <= shape.range.max;
                         ++skill) {
                        state.choices << RuleText::value(rule, skill);
                    }
                    return state;
                },
            .write = [rule](ScenarioEditor& editor,
                            const QVariant& value) { editor.setRule(rule, value.toInt()); },
            .revert = [rule](ScenarioEditor& editor) { editor.revertRule(rule); }};
}

Field RuleFields::limitSwitch(Rule rule)
{
    const RuleShape shape = shapeOf(rule);
    return {
        .key = text::keyOf(rule) + u"_holds"_s,
        .label =
            rule == Rule::HpCeiling ? tr("HP has a ceiling") : tr("Wraith corpses have a limit"),
        .hint = text::RuleWords::of(rule).hint,
        .kind = FieldKind::Flag,
        .read =
            [rule, shape](const Document& document) {
                const bool holds = valueOf(document.results().game().rules, rule) < shape.range.max;
                return FieldState{.value = holds,
                                  .original = holds ? QString() : originalIfEdited(rule, document)};
            },
        .write =
            [rule, shape](ScenarioEditor& editor, const QVariant& value) {
                // A game that has no such limit starts from NetHack's.
                const int own = originalOf(rule, editor.catalog(), editor.scenario().game);
                const int limit =
                    own < shape.range.max ? own : originalOf(rule, editor.catalog(), classicGame);
                editor.setRule(rule, value.toBool() ? limit : shape.range.max);
            },
        .revert = [rule](ScenarioEditor& editor) { editor.revertRule(rule); }};
}

} // namespace grownups
