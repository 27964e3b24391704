#include "io/scenario/edits_schema.h"

#include "core/growth/families.h"
#include "io/arguments.h"
#include "io/games/rules_schema.h"
#include "io/limits.h"
#include "io/scenario/list_schema.h"
#include "io/species/species_cells.h"
#include "text/tables/report_tables.h"

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

/// As a row of `table species`, but with "" for what is not set.
QJsonObject rowOf(const Species& species, const Game& game,
                  const std::function<bool(SpeciesField)>& wanted)
{
    QJsonObject row;
    for (const SpeciesField field : allOf<SpeciesField>()) {
        if (field == SpeciesField::Name || wanted(field)) {
            const QJsonValue cell = text::ReportTables::cell(species, field, game);
            row.insert(text::keyOf(field), cell.isNull() ? u""_s : cell);
        }
    }
    return row;
}

void readRow(Archive& archive, const QJsonObject& row, Species& species)
{
    for (auto cell = row.begin(); cell != row.end(); ++cell) {
        const std::optional<SpeciesField> field = fromWord<SpeciesField>(cell.key().toStdString());
        if (field == SpeciesField::Name || (cell.key() == u"id" && isInvented(species.id))) {
            continue;
        }
        const QJsonValue value = cell.value();
        try {
            if (!field) {
                throw InputError(text::fill(Archive::tr("A species has only these keys: %1."),
                                            Arguments::choices<SpeciesField>().join(u", ")));
            }
            if (!archive.catalog().info(archive.game()).rules.uses(*field) || value.isObject()
                || value.isBool()) {
                throw InputError(
                    Archive::tr("This is not a field of a species, or not its kind of value."));
            }
            const QString words = value.isArray() ? value.toVariant().toStringList().join(u',')
                                                  : value.toVariant().toString();
            const SpeciesCells::Reading reading = SpeciesCells::read(
                *field, words, [&](const QString& name) { return archive.find(name); });
            if (!reading.unreadableWords.isEmpty()) {
                throw InputError(
                    text::fill(Archive::tr("\"%1\" is unknown."), reading.unreadableWords.front()));
            }
            setField(species, *field, reading.value);
        } catch (const InputError& error) {
            archive.fail(text::fill(u"%1, %2: %3"_s, species.name, cell.key().left(60),
                                    error.message().chopped(1)));
        }
    }
}

void write(Archive& archive, const Game& original, const GameEdits& edits, const GameEdits& earlier)
{
    archive.setInvented(original.id, edits.invented);
    // Most slides write no row, and so need no edited game.
    std::optional<Game> edited;
    const auto game = [&]() -> const Game& {
        return edited ? *edited : edited.emplace(applyEdits(original, edits));
    };
    writeList(archive, "added", edits.invented, earlier.invented, [&](const Species& species) {
        const Species blank;
        QJsonObject row = rowOf(species, game(), [&](SpeciesField field) {
            return fieldOf(species, field) != fieldOf(blank, field);
        });
        row.insert(u"id", static_cast<int>(species.id));
        return row;
    });
    writeList(archive, "changed", edits.changed, earlier.changed, [&](const SpeciesChange& change) {
        return rowOf(game()[change.id], game(),
                     [&](SpeciesField field) { return change.fields.contains(field); });
    });
}

/// Rows may come in any order. Of two for one species, the later counts.
template <class Row>
SharedTable<Row> inOrder(const SharedTable<Row>& rows)
{
    if (std::ranges::adjacent_find(rows, std::greater_equal(), &Row::id) == rows.end()) {
        return rows;
    }
    std::vector<Row> sorted(rows.begin(), rows.end());
    std::ranges::stable_sort(sorted, {}, &Row::id);
    SharedTable<Row> table;
    for (Row& row : sorted) {
        table.put(std::move(row));
    }
    return table;
}

void readAdded(Archive& archive, const Game& original, GameEdits& edits, const GameEdits& earlier)
{
    constexpr Range inventedIds{static_cast<int>(firstInventedId), 100'000'000};
    // All the names come first, since a row may grow into a later one.
    std::vector<std::pair<Species, QJsonObject>> rows;
    const SharedTable<Species> named =
        readList(archive, "added", earlier.invented, mostSpecies, [&](const QJsonValue& row) {
            // A file that is written by hand need not number its species.
            const int id = row[u"id"].isUndefined()
                               ? inventedIds.min + static_cast<int>(rows.size())
                               : row[u"id"].toInt();
            const QString name = row[u"name"].toString();
            archive.require(inventedIds.contains(id), "id");
            archive.require(!foldName(name.toStdString()).empty() && name.size() <= longestName,
                            "name");
            return rows
                .emplace_back(Species{.id = SpeciesId{static_cast<std::uint32_t>(id)},
                                      .name = name.toStdString()},
                              row.toObject())
                .first;
        });
    edits.invented = inOrder(named);
    archive.require(edits.invented.size() == named.size(), "id");
    archive.setInvented(original.id, edits.invented);
    for (auto& [species, row] : rows) {
        readRow(archive, row, species);
        storeSpecies(edits, original, species);
    }
}

void readChanged(Archive& archive, const Game& original, GameEdits& edits, const GameEdits& earlier)
{
    edits.changed = inOrder(readList(
        archive, "changed", earlier.changed, original.bestiary.size(), [&](const QJsonValue& row) {
            QJsonValue name = row[u"name"];
            SpeciesId id{};
            archive.readOrWrite(name, id);
            archive.require(!isInvented(id), "name");
            Species species = original[id];
            readRow(archive, row.toObject(), species);
            GameEdits own;
            storeSpecies(own, original, species);
            return own.changed.empty() ? SpeciesChange{id} : own.changed.front();
        }));
    edits.changed.eraseIf([](const SpeciesChange& change) { return change.fields.empty(); });
}

/// A row that is taken over from the slide before can grow into a species that this one lacks.
bool growsOnlyIntoKnown(const GameEdits& edits, const Game& original)
{
    const auto isSound = [&](const Species& species) {
        return std::ranges::all_of(edgesFrom(species), [&](const GrowthEdge& edge) {
            return !isInvented(edge.to) || edits.invented.contains(edge.to);
        });
    };
    return std::ranges::all_of(edits.invented, isSound)
           && std::ranges::all_of(edits.changed, [&](const SpeciesChange& change) {
                  return isSound(editedSpecies(edits, original, change.id));
              });
}

} // namespace

void describeEdits(Archive& archive, GameId gameId, GameEdits& edits, const GameEdits& earlier)
{
    const Game& original = archive.catalog()[gameId];
    archive.enter(gameId);
    if (archive.reads()) {
        readAdded(archive, original, edits, earlier);
        readChanged(archive, original, edits, earlier);
        if (edits.invented == earlier.invented) {
            edits.invented = earlier.invented;
        } else {
            archive.require(growsOnlyIntoKnown(edits, original), "added");
        }
    } else {
        write(archive, original, edits, earlier);
    }
    archive.field("genocided", edits.genocided, mostSpecies + original.bestiary.size());

    const RuleSet& builtIn = archive.catalog().info(gameId.builtIn()).rules;
    RuleEdits rules = std::exchange(edits.rules, {});
    describeRuleEdits(archive, rules,
                      [&](Rule rule) { return isCircumstance(rule) || appliesTo(builtIn, rule); });
    for (const auto& [rule, value] : rules) {
        editRule(edits.rules, original.rules, rule, value);
    }
}

} // namespace grownups::io
