#include "io/scenario/edits_schema.h"

#include "io/limits.h"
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
            if (!field || value.isObject() || value.isBool()) {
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

void write(Archive& archive, const Game& original, const GameEdits& edits)
{
    archive.setInvented(original.id, edits.invented);
    if (!edits.hasOwnSpecies()) {
        return;
    }
    const Game game = applyEdits(original, edits);
    std::vector<QJsonValue> added;
    std::vector<QJsonValue> changed;
    changed.reserve(edits.changed.size());
    for (const auto& [id, species] : edits.invented) {
        QJsonObject row = rowOf(species, game, [](SpeciesField) { return true; });
        row.insert(u"id", static_cast<int>(id));
        added.emplace_back(row);
    }
    for (const auto& entry : edits.changed) {
        changed.emplace_back(rowOf(game[entry.first], game, [&](SpeciesField field) {
            return entry.second.contains(field);
        }));
    }
    archive.field("added", added, mostSpecies);
    archive.field("changed", changed, original.bestiary.size());
}

void read(Archive& archive, const Game& original, GameEdits& edits)
{
    constexpr Range inventedIds{static_cast<int>(firstInventedId), 100'000'000};
    std::vector<QJsonValue> added;
    std::vector<QJsonValue> changed;
    archive.field("added", added, mostSpecies);
    archive.field("changed", changed, original.bestiary.size());
    for (const QJsonValue& row : added) {
        const SpeciesId id{static_cast<std::uint32_t>(row[u"id"].toInt())};
        const QString name = row[u"name"].toString();
        archive.require(inventedIds.contains(row[u"id"].toInt()) && !edits.invented.contains(id),
                        "id");
        archive.require(!foldName(name.toStdString()).empty() && name.size() <= longestName,
                        "name");
        edits.invented[id] = {.id = id, .name = name.toStdString()};
    }
    archive.setInvented(original.id, edits.invented);
    for (const auto& [rows, areAdded] : {std::pair{&added, true}, std::pair{&changed, false}}) {
        for (const QJsonValue& row : *rows) {
            QJsonValue name = row[u"name"];
            SpeciesId id{};
            archive.readOrWrite(name, id);
            archive.require(isInvented(id) == areAdded, "name");
            Species species = areAdded ? edits.invented.at(id) : original[id];
            readRow(archive, row.toObject(), species);
            storeSpecies(edits, original, species);
        }
    }
}

} // namespace

void describeEdits(Archive& archive, GameId gameId, GameEdits& edits)
{
    const Game& original = archive.catalog()[gameId];
    archive.enter(gameId);
    if (archive.reads()) {
        read(archive, original, edits);
    } else {
        write(archive, original, edits);
    }
    archive.field("genocided", edits.genocided, mostSpecies + original.bestiary.size());
}

} // namespace grownups::io
