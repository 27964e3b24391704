#include "models/forecast/forecast_fields.h"

#include "core/forecast/forecast_query.h"
#include "text/forecast/forecast_text.h"

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr int usualKills = 10;

std::function<bool(const Document&)> targetIs(TargetKind kind)
{
    return [kind](const Document& document) {
        return document.scenario().forecast.target.kind == kind;
    };
}

Fields planStep(std::size_t row)
{
    const auto step = [row](auto& scenario) -> auto& { return scenario.forecast.plan.at(row); };
    const auto victimsAre = [step](StepVictims victims) {
        return [step, victims](const Document& document) {
            return step(document.scenario()).isKills()
                   && step(document.scenario()).victims == victims;
        };
    };
    Field kind{
        .key = u"step_kind"_s, .label = ForecastFields::tr("Step"), .kind = FieldKind::Choice};
    kind.read = [step](const Document& document) {
        return offeredState(allStepKinds(), step(document.scenario()).kind,
                            [](StepKind each) { return text::ForecastText::label(each); });
    };
    kind.write = [step](ScenarioEditor& editor, const QVariant& value) {
        PlanStep& edited = step(editor.scenario());
        if (const StepKind chosen = allStepKinds().at(value.toUInt());
            std::exchange(edited.kind, chosen) != chosen) {
            // Ten kills are a usual step; ten wraith corpses are not.
            edited.count = chosen == stepOf<event::Kill> ? usualKills : 1;
            if (chosen == killsUntil(Until::Level)) {
                edited.count = levelRange.clamp(editor.shown().monster().level + 1);
            }
        }
    };
    Field count = numberField(u"step_count"_s, ForecastFields::tr("How many"),
                              [step](auto& scenario) -> auto& { return step(scenario).count; }, {});
    count.read = [step](const Document& document) {
        const PlanStep& shown = step(document.scenario());
        return FieldState{
            .value = shown.count, .range = shown.countRange(), .applies = shown.hasCount()};
    };
    return {
        kind,
        withoutCaption(count),
        onlyIf(choiceField<StepVictims>(
                   u"step_victims"_s, ForecastFields::tr("Victims"),
                   [step](auto& scenario) -> auto& { return step(scenario).victims; },
                   {ForecastFields::tr("usual victims"), ForecastFields::tr("of level"),
                    ForecastFields::tr("at depth")}),
               [step](const Document& document) { return step(document.scenario()).isKills(); }),
        onlyIf(withoutCaption(numberField(
                   u"step_level"_s, ForecastFields::tr("Victim level"),
                   [step](auto& scenario) -> auto& { return step(scenario).victimLevel; },
                   levelRange)),
               victimsAre(StepVictims::Level)),
        onlyIf(withoutCaption(numberField(
                   u"step_depth"_s, ForecastFields::tr("Depth"),
                   [step](auto& scenario) -> auto& { return step(scenario).depth; }, depthRange)),
               victimsAre(StepVictims::Depth)),
    };
}

} // namespace

Fields ForecastFields::target()
{
    Field kind = choiceField<TargetKind>(
        u"target"_s, tr("Target"),
        [](auto& scenario) -> auto& { return scenario.forecast.target.kind; },
        {tr("its next level"), tr("its next form"), tr("its cap"), tr("a level…"), tr("a form…")});
    kind.write = [](ScenarioEditor& editor, const QVariant& value) {
        Target& target = editor.scenario().forecast.target;
        const auto chosen = static_cast<TargetKind>(value.toInt());
        // The next form has an entry of its own, so the last is the one most likely meant.
        if (std::exchange(target.kind, chosen) != chosen && chosen == TargetKind::Form) {
            target.form = editor.refTo(
                capBy(editor.shown().monster(), Route::Kills, editor.shown().game()).last.species);
        }
    };
    return {
        kind,
        onlyIf(withoutCaption(numberField(
                   u"target_level"_s, tr("Level"),
                   [](auto& scenario) -> auto& { return scenario.forecast.target.level; },
                   levelRange, {0, 50})),
               targetIs(TargetKind::Level)),
        onlyIf(speciesField(
                   u"target_form"_s, tr("Form"),
                   [](auto& scenario) -> auto& { return scenario.forecast.target.form; },
                   tr("choose…")),
               targetIs(TargetKind::Form)),
    };
}

Field ForecastFields::kills()
{
    return numberField(u"kills"_s, tr("Kills"),
                       [](auto& scenario) -> auto& { return scenario.forecast.kills; }, killsRange,
                       {0, 100});
}

FieldList ForecastFields::planSteps()
{
    FieldList steps = listOf<PlanStep>(
        u"step"_s, tr("Add a step"), tr("Remove a step"),
        [](auto& scenario) -> auto& { return scenario.forecast.plan; }, mostPlanSteps, planStep);
    steps.append = [](ScenarioEditor& editor) {
        // Most plans end with kills to the cap or the target, so a new step goes before those.
        Plan& plan = editor.scenario().forecast.plan;
        const bool hasEnding =
            !plan.empty()
            && (plan.back().kind.until == Until::Cap || plan.back().kind.until == Until::Target);
        plan.insert(plan.end() - (hasEnding ? 1 : 0), {stepOf<event::Kill>, usualKills});
    };
    steps.moveUp = [](ScenarioEditor& editor, std::size_t row) {
        Plan& plan = editor.scenario().forecast.plan;
        std::swap(plan.at(row - 1), plan.at(row));
    };
    return steps;
}

} // namespace grownups
