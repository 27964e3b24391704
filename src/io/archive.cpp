#include "io/archive.h"

#include "core/overloaded.h"

#include <QJsonDocument>
#include <QScopedValueRollback>

namespace grownups::io {

using text::fill;

QJsonObject Archive::parse(const QByteArray& utf8)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (!document.isObject()) {
        throw InputError(fill(tr("line %1: it is cut short or damaged (%2)."),
                              static_cast<int>(utf8.left(error.offset).count('\n')) + 1,
                              error.errorString()));
    }
    return document.object();
}

void Archive::fail(const QString& problem) const
{
    QString place;
    for (const auto& step : m_path) {
        place += std::visit(
            Overloaded{[](const char* key) { return u'.' + QString::fromLatin1(key); },
                       [](qsizetype index) { return QStringLiteral("[%1]").arg(index); }},
            step);
    }
    throw InputError(place.isEmpty() ? text::capitalised(problem) + u'.'
                                     : fill(tr("At \"%1\": %2."), place.mid(1), problem));
}

void Archive::require(bool condition, const char* key) const
{
    if (m_reads && !condition) {
        fail(fill(tr("\"%1\" is missing, or does not fit the rest"), QString::fromLatin1(key)));
    }
}

Archive::Names& Archive::namesIn(GameId game)
{
    Names& names = m_species[game];
    if (m_reads && names.ofGame.isEmpty()) {
        for (const Species& species : m_catalog[game].bestiary.all()) {
            names.ofGame.insert(text::toText(species.name), species.id);
        }
    }
    return names;
}

void Archive::setInvented(GameId game, const SharedTable<Species>& invented)
{
    Names& names = m_species[game];
    if (std::exchange(names.inventedSpecies, invented) == invented || !m_reads) {
        return;
    }
    names.invented.clear();
    for (const Species& species : invented) {
        const QString name = text::toText(species.name);
        if (namesIn(game).ofGame.contains(name) || names.invented.contains(name)) {
            fail(fill(tr("two species are called \"%1\""), name));
        }
        names.invented.insert(name, species.id);
    }
}

std::optional<SpeciesId> Archive::find(const QString& name)
{
    const Names& names = namesIn(m_game);
    for (const QHash<QString, SpeciesId>* ids : {&names.ofGame, &names.invented}) {
        if (const auto found = ids->constFind(name); found != ids->cend()) {
            return *found;
        }
    }
    return std::nullopt;
}

QString Archive::nameOf(SpeciesId id) const
{
    return text::toText(isInvented(id) ? m_species.at(m_game).inventedSpecies.at(id).name
                                       : m_catalog[m_game][id].name);
}

void Archive::object(QJsonValue& json, const std::function<void()>& members)
{
    if (m_reads && !json.isObject()) {
        fail(tr("it must be an object"));
    }
    QJsonObject own = json.toObject();
    const QScopedValueRollback inside(m_object, &own);
    members();
    if (m_reads && !own.isEmpty()) {
        fail(fill(tr("the key \"%1\" is unknown"), own.begin().key().left(60)));
    }
    json = own;
}

void Archive::within(std::variant<const char*, qsizetype> step, const std::function<void()>& work)
{
    m_path.push_back(step);
    work();
    m_path.pop_back();
}

void Archive::group(const char* key, const std::function<void()>& members)
{
    QJsonValue json = QJsonObject();
    if (m_reads) {
        field(key, json);
    }
    within(key, [&] { object(json, members); });
    if (!m_reads) {
        field(key, json);
    }
}

void Archive::readOrWrite(QJsonValue& json, int& value, Range range) const
{
    if (!m_reads) {
        json = value;
        return;
    }
    const double number = json.toDouble(0.5);
    if (number != std::floor(number) || number < range.min || number > range.max) {
        fail(fill(tr("it must be a whole number from %1 to %2"), range.min, range.max));
    }
    value = static_cast<int>(number);
}

void Archive::readOrWrite(QJsonValue& json, std::uint32_t& value, Range range) const
{
    int number = static_cast<int>(value);
    readOrWrite(json, number, range);
    value = static_cast<std::uint32_t>(number);
}

void Archive::readOrWrite(QJsonValue& json, double& value, double least, double most) const
{
    if (m_reads && !json.isDouble()) {
        fail(tr("it must be a number"));
    }
    json = value = m_reads ? std::clamp(json.toDouble(), least, most) : value;
}

void Archive::readOrWrite(QJsonValue& json, bool& value) const
{
    if (m_reads && !json.isBool()) {
        fail(tr("it must be true or false"));
    }
    json = value = json.toBool(value);
}

void Archive::readOrWrite(QJsonValue& json, std::string& value, qsizetype longest) const
{
    if (m_reads && (!json.isString() || json.toString().size() > longest)) {
        fail(fill(tr("it must be a text of at most %1 characters"), static_cast<int>(longest)));
    }
    if (m_reads) {
        value = json.toString().toStdString();
    } else {
        json = text::toText(value);
    }
}

void Archive::readOrWrite(QJsonValue& json, SpeciesId& value)
{
    if (!m_reads) {
        json = nameOf(value);
    } else if (const auto id = find(json.toString())) {
        value = *id;
    } else {
        fail(fill(tr("%1 has no species called \"%2\""), m_catalog.info(m_game).title,
                  json.toString().left(60)));
    }
}

std::vector<GameId> Archive::games() const
{
    std::vector<GameId> all = m_catalog.games();
    all.insert(all.end(), m_variants.begin(), m_variants.end());
    return all;
}

std::string Archive::keyOf(GameId game)
{
    if (!game.isVariant()) {
        return std::string(game.key());
    }
    const auto place = std::ranges::find(m_variants, game) - m_variants.begin();
    if (place == std::ssize(m_variants)) {
        addVariant(game);
    }
    return "variant-" + std::to_string(place + 1);
}

void Archive::readOrWrite(QJsonValue& json, GameId& value)
{
    if (!m_reads) {
        json = text::toText(keyOf(value));
        return;
    }
    const std::string wanted = json.toString().toStdString();
    const std::vector<GameId> all = games();
    if (const auto found =
            std::ranges::find(all, wanted, [this](GameId game) { return keyOf(game); });
        found != all.end()) {
        value = *found;
        return;
    }
    QStringList keys;
    for (const GameId game : all) {
        keys << text::toText(keyOf(game));
    }
    fail(fill(tr("it must be one of %1"), keys.join(u", ")));
}

} // namespace grownups::io
