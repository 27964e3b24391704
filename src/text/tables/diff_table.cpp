#include "text/tables/diff_table.h"

#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/species/species_text.h"
#include "text/tables/report_tables.h"

#include <QJsonDocument>
#include <QSet>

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

DiffKind kindOf(SpeciesField field)
{
    if (field == SpeciesField::Name) {
        return DiffKind::Renamed;
    }
    return std::ranges::count(nextFormFields, field) > 0 ? DiffKind::Pair : DiffKind::Stat;
}

/// Gathers rows by kind, which is far quicker than sorting their cells afterwards.
class DiffRows
{
public:
    explicit DiffRows(const Progress& progress) : m_progress(progress) {}

    void add(DiffKind kind, const QJsonValue& species, const QString& what, const QJsonValue& first,
             const QJsonValue& second)
    {
        checkIn(m_progress, 1);
        m_rows.at(indexOf(kind)).push_back({keyOf(kind), species, what, first, second});
    }

    void addChanges(const GameDiff::Match& match, const Game& first, const Game& second)
    {
        const Species& one = first[match.first];
        for (const SpeciesField field : match.fields) {
            QJsonValue before = ReportTables::cell(one, field, first);
            QJsonValue after = ReportTables::cell(second[match.second], field, second);
            if (before.isArray() && field != SpeciesField::Attacks) {
                before = without(before, std::exchange(after, without(after, before)));
            }
            add(kindOf(field), toText(one.name), keyOf(field), before, after);
        }
    }

    /// A cap and a final form are null on a loop, as in the table of caps.
    void addEnding(const GameDiff::Ending& ending, const Game& first, const Game& second)
    {
        const auto level = [](const Cap& cap) {
            return cap.ending == Cap::Ending::Loops ? QJsonValue() : cap.last.level;
        };
        const auto form = [](const Cap& cap, const Game& game) {
            return cap.ending == Cap::Ending::Loops ? QJsonValue()
                                                    : toText(game[cap.last.species].name);
        };
        const QString name = toText(first[ending.species].name);
        if (ending.levelDiffers) {
            add(DiffKind::Cap, name, u"natural_level"_s, level(ending.first), level(ending.second));
        }
        if (ending.formDiffers) {
            add(DiffKind::Cap, name, u"natural_form"_s, form(ending.first, first),
                form(ending.second, second));
        }
    }

    /// A species that the other game lacks takes its growth pairs with it.
    void addUnmatched(const Species& species, const Game& game, bool inFirst)
    {
        add(DiffKind::Species, toText(species.name), u"exists"_s, inFirst, !inFirst);
        for (const GrowthEdge& edge : edgesFrom(species)) {
            const QJsonValue next = toText(game[edge.to].name);
            add(DiffKind::Pair, toText(species.name),
                keyOf(nextFormFields.at(indexOf(edge.condition))), inFirst ? next : QJsonValue(),
                inFirst ? QJsonValue() : next);
        }
    }

    std::vector<Table::Row> take()
    {
        std::vector<Table::Row> all;
        for (std::vector<Table::Row>& rows : m_rows) {
            std::ranges::move(rows, std::back_inserter(all));
        }
        return all;
    }

private:
    const Progress& m_progress;
    std::array<std::vector<Table::Row>, enumCount<DiffKind>> m_rows;
};

QByteArray fingerprintOf(const Table::Row& row)
{
    QJsonArray cells;
    std::ranges::copy(row, std::back_inserter(cells));
    return QJsonDocument(cells).toJson(QJsonDocument::Compact);
}

} // namespace

Table DiffTable::of(const Side& first, const Side& second, std::span<const Rename> renames,
                    const Progress& progress)
{
    Table table = differences(first.game, second.game, renames, progress);
    if (SpeciesText::title(first.game) == SpeciesText::title(first.unedited)
        && SpeciesText::title(second.game) == SpeciesText::title(second.unedited)) {
        return table;
    }
    // A row is the user's unless the unedited games differ in just the same way.
    QSet<QByteArray> ofTheGames;
    if (first.unedited.id != second.unedited.id) {
        for (const Table::Row& row :
             differences(first.unedited, second.unedited, renames, progress).rows) {
            ofTheGames.insert(fingerprintOf(row));
        }
    }
    for (Table::Row& row : table.rows) {
        checkIn(progress, 1);
        table.edited.push_back(!ofTheGames.contains(fingerprintOf(row)));
        row.emplace_back(table.edited.back() ? u"edit"_s : u"games"_s);
    }
    table.columns.push_back(
        {.key = u"from"_s, .title = tr("From"), .translate = [](const QString& word) {
             return word == u"edit" ? tr("your edit") : tr("the games");
         }});
    return table;
}

Table DiffTable::differences(const Game& first, const Game& second, std::span<const Rename> renames,
                             const Progress& progress)
{
    QStringList kinds;
    for (const DiffKind kind : allOf<DiffKind>()) {
        kinds << keyOf(kind);
    }
    const QStringList kindTitles{tr("rule"),    tr("cap"),     tr("growth pair"),
                                 tr("renamed"), tr("species"), tr("stat")};
    QHash<QString, QString> titles{{u"exists"_s, tr("In the game")},
                                   {u"natural_level"_s, tr("Cap")},
                                   {u"natural_form"_s, tr("Final form")}};
    for (const SpeciesField field : allOf<SpeciesField>()) {
        titles.insert(keyOf(field), SpeciesText::label(field));
    }

    const GameDiff diff = diffOf(first, second, renames, progress);
    DiffRows rows(progress);
    // A game and its edits differ only in what the user can change, which is then listed key by
    // key.
    const auto linesOf =
        first.id.builtIn() == second.id.builtIn() ? RuleText::editable : RuleText::all;
    const std::vector<RuleLine> firstRules = linesOf(first.rules);
    const std::vector<RuleLine> secondRules = linesOf(second.rules);
    for (std::size_t index = 0; index < firstRules.size(); ++index) {
        const RuleLine& rule = firstRules[index];
        titles.insert(rule.key, rule.title);
        if (rule.value != secondRules[index].value) {
            rows.add(DiffKind::Rule, {}, rule.key, rule.value, secondRules[index].value);
        }
    }
    for (const GameDiff::Match& match : diff.changed) {
        rows.addChanges(match, first, second);
    }
    for (const GameDiff::Ending& ending : diff.endings) {
        rows.addEnding(ending, first, second);
    }
    for (const SpeciesId id : diff.onlyInFirst) {
        rows.addUnmatched(first[id], first, true);
    }
    for (const SpeciesId id : diff.onlyInSecond) {
        rows.addUnmatched(second[id], second, false);
    }

    Table table{.rows = rows.take()};
    table.columns = {
        {.key = u"kind"_s,
         .title = tr("Kind"),
         .translate = [=](const QString& kind) { return kindTitles.value(kinds.indexOf(kind)); },
         .ranks = kinds},
        {.key = u"species"_s, .title = tr("Species"), .namesSpecies = true},
        {.key = u"what"_s,
         .title = tr("What"),
         .translate = [titles](const QString& key) { return titles.value(key); }},
        {.key = u"first"_s,
         .title = SpeciesText::title(first),
         .translate = ReportTables::translateWord},
        {.key = u"second"_s,
         .title = SpeciesText::title(second),
         .translate = ReportTables::translateWord},
    };
    table.wikiPages = ReportTables::wikiPagesIn(first);
    table.wikiPages.insert(ReportTables::wikiPagesIn(second));
    table.caption =
        fill(tr("%1 against %2"), SpeciesText::title(first), SpeciesText::title(second));
    table.note = tr("Of traits and resistances, only those that differ are listed.");
    return table;
}

} // namespace grownups::text
