#include "text/species/species_changes.h"

#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/species/species_text.h"
#include "text/species/word_list.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

/// "+flies, −swims"
template <class Known>
QString wordsGainedAndLost(const WordSet<Known>& then, const WordSet<Known>& now)
{
    QStringList parts;
    const auto list = [&parts](QChar sign, const WordSet<Known>& has, const WordSet<Known>& lacks) {
        for (const QString& key : keysOf(has)) {
            if (const Word<Known> word(key.toStdString()); !lacks.has(word)) {
                parts << sign + label(word);
            }
        }
    };
    list(u'+', now, then);
    list(u'−', then, now);
    return parts.join(u", ");
}

/// Empty if the field is the same in both.
QString fieldChange(const FieldValue& then, const Game& before, const FieldValue& now,
                    const Game& after)
{
    // The same next form can have another id, and the same id can be another form.
    if (then == now && !std::holds_alternative<NextForm>(now)) {
        return {};
    }
    if (const auto* traits = std::get_if<Traits>(&now)) {
        return wordsGainedAndLost(std::get<Traits>(then), *traits);
    }
    if (const auto* resistances = std::get_if<Resistances>(&now)) {
        return wordsGainedAndLost(std::get<Resistances>(then), *resistances);
    }
    const QString was = SpeciesText::value(then, before);
    const QString is = SpeciesText::value(now, after);
    return was == is ? QString() : fill(u"%1 → %2"_s, was, is);
}

using CapChange = std::function<QString(SpeciesId then, SpeciesId now)>;

SpeciesChanges listSpeciesChanges(const Game& before, const Game& after, const CapChange& capChange)
{
    SpeciesChanges changes{.table = {.columns = {{u"species"_s, SpeciesChanges::tr("Species")},
                                                 {u"change"_s, SpeciesChanges::tr("Change")}}}};
    std::vector<Table::Row>& rows = changes.table.rows;
    std::vector<Table::Row> capsAlone;
    IdsByName unmatched = before.bestiary.idsByName();
    for (const Species& now : after.bestiary.all()) {
        const auto match = unmatched.extract(now.name);
        if (match.empty()) {
            rows.push_back({toText(now.name),
                            fill(SpeciesChanges::tr("New, with base level %1"), now.baseLevel)});
            ++changes.added;
            continue;
        }
        const Species& then = before[match.mapped()];
        QStringList parts;
        for (const SpeciesField field : allOf<SpeciesField>()) {
            if (const QString change =
                    fieldChange(fieldOf(then, field), before, fieldOf(now, field), after);
                !change.isEmpty()) {
                parts << fill(u"%1: %2"_s, SpeciesText::label(field), change);
            }
        }
        const bool isChanged = !parts.isEmpty();
        changes.changed += isChanged ? 1 : 0;
        parts << capChange(then.id, now.id);
        parts.removeAll(QString());
        if (!parts.isEmpty()) {
            (isChanged ? rows : capsAlone).push_back({toText(now.name), parts.join(u"; ")});
        }
    }
    for (const Species& then : before.bestiary.all()) {
        if (unmatched.contains(then.name)) {
            rows.push_back({toText(then.name), SpeciesChanges::tr("Removed")});
            ++changes.removed;
        }
    }
    std::ranges::move(capsAlone, std::back_inserter(rows));
    return changes;
}

} // namespace

SpeciesChanges SpeciesChanges::between(const Game& before, const Game& after)
{
    return listSpeciesChanges(before, after, [](SpeciesId, SpeciesId) { return QString(); });
}

SpeciesChanges SpeciesChanges::between(const GameOverview& before, const GameOverview& after)
{
    return listSpeciesChanges(before.game, after.game, [&](SpeciesId then, SpeciesId now) {
        const QString was = CapText::figure(before.capOf(then));
        const QString is = CapText::figure(after.capOf(now));
        return was == is ? QString() : fill(tr("Cap: %1 → %2"), was, is);
    });
}

QString SpeciesChanges::summary() const
{
    return fill(tr("Species: %1 added, %2 changed, %3 removed."), added, changed, removed);
}

} // namespace grownups::text
