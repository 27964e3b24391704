#include "text/tables/diff_table.h"

#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

QJsonValue without(const QJsonValue& words, const QJsonValue& others)
{
    QJsonArray own;
    for (const auto& word : words.toArray()) {
        if (!others.toArray().contains(word)) {
            own << word;
        }
    }
    return own;
}

Table::Row rowFor(SpeciesField field, const Species& one, const Species& other, const Game& first,
                  const Game& second)
{
    QJsonValue before = ReportTables::cell(one, field, first);
    QJsonValue after = ReportTables::cell(other, field, second);
    if (before.isArray() && field != SpeciesField::Attacks) {
        before = without(before, std::exchange(after, without(after, before)));
    }
    QString kind = std::ranges::count(nextFormFields, field) > 0 ? u"pair"_s : u"stat"_s;
    if (field == SpeciesField::Name) {
        kind = u"renamed"_s;
    }
    return {kind, toText(one.name), keyOf(field), before, after};
}

} // namespace

Table DiffTable::of(const Game& first, const Game& second, std::span<const Rename> renames,
                    const Progress& progress)
{
    const QStringList kinds{u"rule"_s, u"pair"_s, u"renamed"_s, u"species"_s, u"stat"_s};
    const QStringList kindTitles{tr("rule"), tr("growth pair"), tr("renamed"), tr("species"),
                                 tr("stat")};
    QHash<QString, QString> titles{{u"exists"_s, tr("In the game")}};
    for (const SpeciesField field : allOf<SpeciesField>()) {
        titles.insert(keyOf(field), SpeciesText::label(field));
    }

    Table table;
    const std::vector<RuleLine> firstRules = RuleText::all(first.rules);
    const std::vector<RuleLine> secondRules = RuleText::all(second.rules);
    for (std::size_t index = 0; index < firstRules.size(); ++index) {
        const RuleLine& rule = firstRules[index];
        titles.insert(rule.key, rule.title);
        if (rule.value != secondRules[index].value) {
            table.rows.push_back({u"rule"_s, {}, rule.key, rule.value, secondRules[index].value});
        }
    }
    const GameDiff diff = diffOf(first, second, renames, progress);
    for (const SpeciesId id : diff.onlyInFirst) {
        table.rows.push_back({u"species"_s, toText(first[id].name), u"exists"_s, true, false});
    }
    for (const SpeciesId id : diff.onlyInSecond) {
        table.rows.push_back({u"species"_s, toText(second[id].name), u"exists"_s, false, true});
    }
    for (const GameDiff::Match& match : diff.changed) {
        for (const SpeciesField field : match.fields) {
            table.rows.push_back(
                rowFor(field, first[match.first], second[match.second], first, second));
        }
    }
    // A species that one game lacks takes its growth pairs with it.
    for (const SpeciesId id : diff.onlyInFirst) {
        for (const GrowthEdge& edge : edgesFrom(first[id])) {
            table.rows.push_back({u"pair"_s,
                                  toText(first[id].name),
                                  keyOf(nextFormFields.at(indexOf(edge.condition))),
                                  toText(first[edge.to].name),
                                  {}});
        }
    }
    for (const SpeciesId id : diff.onlyInSecond) {
        for (const GrowthEdge& edge : edgesFrom(second[id])) {
            table.rows.push_back({u"pair"_s,
                                  toText(second[id].name),
                                  keyOf(nextFormFields.at(indexOf(edge.condition))),
                                  {},
                                  toText(second[edge.to].name)});
        }
    }
    std::ranges::stable_sort(table.rows, {}, [&](const Table::Row& row) {
        return kinds.indexOf(row.front().toString());
    });

    table.columns = {
        {.key = u"kind"_s,
         .title = tr("Kind"),
         .translate = [=](const QString& kind) { return kindTitles.value(kinds.indexOf(kind)); },
         .ranks = kinds},
        {.key = u"species"_s, .title = tr("Species"), .namesSpecies = true},
        {.key = u"what"_s,
         .title = tr("What"),
         .translate = [titles](const QString& key) { return titles.value(key); }},
        {.key = u"first"_s, .title = toText(first.title), .translate = ReportTables::translateWord},
        {.key = u"second"_s,
         .title = toText(second.title),
         .translate = ReportTables::translateWord},
    };
    checkIn(progress, 1);
    table.wikiPages = ReportTables::wikiPagesIn(first);
    checkIn(progress, 1);
    table.wikiPages.insert(ReportTables::wikiPagesIn(second));
    table.caption =
        fill(tr("%1 against %2"), SpeciesText::title(first), SpeciesText::title(second));
    table.note = tr("Of traits and resistances, only those that differ are listed.");
    return table;
}

} // namespace grownups::text
