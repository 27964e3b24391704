#include "text/growth/what_if_text.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/games/rule_words.h"
#include "text/growth/cap_text.h"
#include "text/species/species_text.h"

namespace grownups::text {

namespace {

QString changeOf(const Species& now, const Species& before, SpeciesField field, const Game& game)
{
    const FieldValue value = fieldOf(now, field);
    if (const auto* form = std::get_if<NextForm>(&value);
        form != nullptr && field == SpeciesField::GrowsInto) {
        return *form ? fill(WhatIfText::tr("%1: now grows into %2"), now.name,
                            SpeciesText::withArticle(game[**form]))
                     : fill(WhatIfText::tr("%1: now grows into nothing"), now.name);
    }
    const bool isList = std::holds_alternative<Attacks>(value)
                        || std::holds_alternative<Traits>(value)
                        || std::holds_alternative<Resistances>(value);
    return isList ? fill(WhatIfText::tr("%1: “%2” changed"), now.name, SpeciesText::label(field))
                  : fill(WhatIfText::tr("%1: %2 %3 → %4"), now.name, SpeciesText::label(field),
                         SpeciesText::value(fieldOf(before, field), game),
                         SpeciesText::value(value, game));
}

} // namespace

WhatIfText::Changes WhatIfText::changes(const GameOverview& overview, const Game& unedited,
                                        SpeciesId foremost)
{
    constexpr qsizetype mostListed = 12;
    const Game& game = overview.game;
    const GameEdits& edits = overview.edits;
    Changes changes{.count = static_cast<int>(edits.genocided->size() + edits.rules.size())};
    for (const auto& [rule, value] : edits.rules) {
        changes.first << fill(tr("%1: %2 → %3"), RuleWords::of(rule).label,
                              RuleText::value(rule, valueOf(unedited.rules, rule)),
                              RuleText::value(rule, value));
    }
    std::vector<SpeciesId> species(edits.genocided->begin(), edits.genocided->end());
    for (const SpeciesChange& change : edits.changed) {
        changes.count += static_cast<int>(change.fields.size());
        if (!edits.genocided->contains(change.id)) {
            species.push_back(change.id);
        }
    }
    std::ranges::stable_partition(species, [foremost](SpeciesId id) { return id == foremost; });
    for (const SpeciesId id : species) {
        if (changes.first.size() >= mostListed) {
            break;
        }
        if (edits.genocided->contains(id)) {
            changes.first << fill(tr("%1: wiped out"), game[id].name);
        }
        if (const SpeciesChange* change = edits.changed.find(id)) {
            for (const auto& [field, value] : change->fields) {
                changes.first << changeOf(game[id], unedited[id], field, game);
            }
        }
    }
    return changes;
}

QStringList WhatIfText::effects(const WhatIfEffects& effects, const GameOverview& overview)
{
    const Game& game = overview.game;
    const Cap& before = effects.before.cap;
    const Cap& after = effects.after.cap;
    QStringList parts;
    const auto compare = [&parts](const QString& pattern, const QString& then, const QString& now) {
        if (then != now) {
            parts << fill(pattern, then, now);
        }
    };
    const auto hpOf = [](const Cap& cap) {
        return cap.hpIsEndless ? QStringLiteral("∞") : toText(cap.last.maxHp);
    };
    const auto killsOf = [](const WhatIfEffects::Side& side) {
        return side.kills ? Figures::decimal(*side.kills) : tr("never");
    };

    if (after.ending == Cap::Ending::Dies) {
        parts << fill(tr("%1 now dies on reaching level %2."),
                      capitalised(SpeciesText::withArticle(game[effects.firstForm])),
                      after.last.level + 1);
    } else {
        compare(tr("Cap %1 → %2."), CapText::figure(before), CapText::figure(after));
        if (effects.goal) {
            parts << fill(tr("Kills to %1 %2 → %3."), SpeciesText::withArticle(game[*effects.goal]),
                          killsOf(effects.before), killsOf(effects.after));
        } else if (before.ending == after.ending) {
            compare(tr("Kills to the cap %1 → %2."), killsOf(effects.before),
                    killsOf(effects.after));
        }
    }
    if (before.ending == Cap::Ending::Stops && after.ending == Cap::Ending::Stops) {
        compare(tr("Last form %1 → %2."), toText(game[before.last.species].name),
                toText(game[after.last.species].name));
        compare(tr("HP at the cap %1 → %2."), hpOf(before), hpOf(after));
    }
    if (effects.changedVerdicts > 0) {
        parts << tr("%n answers on the Body page change.", nullptr, effects.changedVerdicts);
    }
    if (parts.isEmpty()) {
        parts << tr("Its cap, and the kills that it takes, stay the same.");
    }
    if ((overview.edits.changed.size() + overview.edits.genocided->size() > 1
         || !overview.edits.rules.empty())
        && after.ending != Cap::Ending::Dies) {
        parts.front() = fill(tr("For %1: %2"), SpeciesText::withArticle(game[effects.firstForm]),
                             parts.front());
    }
    if (effects.movedCaps > 0) {
        parts << tr("The caps of %Ln species move.", nullptr, effects.movedCaps);
    } else if (effects.movedHp > 0) {
        parts << tr("%Ln species have other HP at their caps.", nullptr, effects.movedHp);
    }
    return parts;
}

} // namespace grownups::text
