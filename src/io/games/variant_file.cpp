#include "io/games/variant_file.h"

#include "io/safe_file.h"
#include "io/scenario/edits_schema.h"
#include "io/text_decoding.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace grownups {

using namespace Qt::StringLiterals;

void describe(io::Archive& archive, Variant& variant)
{
    for (const char* key : {"name", "based_on"}) {
        archive.require(archive.has(key), key);
    }
    archive.field("name", variant.name, io::longestName);
    variant.name = text::toText(variant.name).simplified().toStdString();
    if (const QString objection =
            io::VariantFile::objectionToName(text::toText(variant.name), archive.catalog());
        !objection.isEmpty()) {
        archive.within("name", [&] { archive.fail(objection); });
    }
    archive.field("based_on", variant.basedOn);
    archive.require(!variant.basedOn.isVariant(), "based_on");
    describeEdits(archive, variant.basedOn, variant.edits, {});
    const std::size_t builtInCount = archive.catalog()[variant.basedOn].bestiary.size();
    if (archive.reads() || !variant.dropped.empty()) {
        archive.field("dropped", variant.dropped, builtInCount);
    }
    archive.require(std::ranges::none_of(variant.dropped, isInvented)
                        && variant.dropped.size() < builtInCount + variant.edits.invented.size(),
                    "dropped");

    // These belong to one play of a game, and not to the game.
    archive.require(variant.edits.genocided->empty(), "genocided");
    for (const auto& [rule, value] : variant.edits.rules) {
        if (isCircumstance(rule)) {
            archive.within("rules", [&archive, key = text::keyOf(rule)] {
                archive.fail(
                    text::fill(io::VariantFile::tr(
                                   "\"%1\" is set for one scenario, and is no rule of a variant"),
                               key));
            });
        }
    }
}

namespace io {

bool VariantFile::isIn(const QString& text)
{
    static const QRegularExpression format(uR"("format"\s*:\s*"%1")"_s.arg(suffix));
    return text.contains(format);
}

Variant VariantFile::read(const QByteArray& bytes, const GameCatalog& catalog)
{
    const QString contents = decodeText(bytes);
    if (!isIn(contents)) {
        throw InputError(
            text::fill(tr("This is not a Grownups variant, which has \"format\": \"%1\"."),
                       suffix.toString()));
    }
    QJsonObject file = Archive::parse(contents.toUtf8());
    file.remove(u"format");
    if (const double fileVersion = file.take(u"format_version").toDouble(); fileVersion > version) {
        throw InputError(text::fill(
            tr("It was made by a newer version (format %1). This one reads formats up to %2."),
            QString::number(fileVersion), version));
    }
    Archive archive(Archive::Direction::Read, catalog);
    QJsonValue json = file;
    Variant variant;
    archive.readOrWrite(json, variant);
    return variant;
}

QByteArray VariantFile::write(Variant variant, const GameCatalog& catalog)
{
    Archive archive(Archive::Direction::Write, catalog);
    QJsonValue json;
    archive.readOrWrite(json, variant);
    QJsonObject file = json.toObject();
    file.remove(u"genocided");
    file.insert(u"format", suffix.toString());
    file.insert(u"format_version", version);
    QByteArray bytes = QJsonDocument(file).toJson();
    if (bytes.size() > largestInput) {
        throw InputError(tr("The variant would take more than 16 MB, which is the limit."));
    }
    return bytes;
}

GameId VariantFile::open(const QString& path, const GameCatalog& catalog)
{
    const QByteArray bytes = SafeFile::read(path);
    return catalog.idOf(withSourceInErrors(path, [&] { return read(bytes, catalog); }));
}

QString VariantFile::objectionToName(const QString& name, const GameCatalog& catalog)
{
    if (name.isEmpty()) {
        return tr("a variant needs a name");
    }
    const bool isTaken = std::ranges::any_of(catalog.games(), [&](GameId game) {
        return QStringList{text::keyOf(game), text::toText(catalog.info(game).title)}.contains(
            name, Qt::CaseInsensitive);
    });
    return isTaken ? tr("a variant cannot have the name of a built-in game") : QString();
}

QString VariantFile::usableName(const QString& name, const GameCatalog& catalog)
{
    const QString plain = name.left(longestName).simplified();
    return objectionToName(plain, catalog).isEmpty() ? plain
                                                     : text::fill(tr("%1 (mine)"), plain).trimmed();
}

} // namespace io
} // namespace grownups
