#pragma once

#include "core/games/game_catalog.h"
#include "core/games/game_edits.h"
#include "core/range.h"
#include "core/shared_list.h"
#include "io/arguments.h"
#include "io/limits.h"

#include <QJsonArray>
#include <QJsonObject>

namespace grownups::io {

/// Carries values to JSON or from it. One function describes a type for both directions, so that
/// the two cannot drift apart: `describe(Archive&, T&)`, which calls field() for each member.
/// Reading checks every value, and throws an InputError that says where it is. A key that is left
/// out keeps its default, and an unknown one is refused.
class Archive
{
    Q_DECLARE_TR_FUNCTIONS(Archive)

public:
    enum class Direction : std::uint8_t { Read, Write };

    /// The catalog has the games that may be named.
    Archive(Direction direction, const GameCatalog& catalog)
        : m_reads(direction == Direction::Read), m_catalog(catalog)
    {
    }

    const GameCatalog& catalog() const { return m_catalog; }

    /// Throws InputError, with the line, for what is no JSON object.
    static QJsonObject parse(const QByteArray& utf8);

    bool reads() const { return m_reads; }
    bool has(const char* key) const { return m_object->contains(QLatin1StringView(key)); }
    [[noreturn]] void fail(const QString& problem) const;
    void require(bool condition, const char* key) const;

    /// Species are stored by name. These are the user's own in one game.
    void setInvented(GameId game, const SharedTable<Species>& invented);
    /// Those of the scenario in hand, which its pinned plans are stored against.
    void setScenarioEdits(const EditsByGame& edits) { m_scenarioEdits = edits; }
    const EditsByGame& scenarioEdits() const { return m_scenarioEdits; }
    /// The variants that the file defines, which it calls "variant-1" and so on. Writing adds those
    /// that it meets.
    const std::vector<GameId>& variants() const { return m_variants; }
    void addVariant(GameId variant) { m_variants.push_back(variant); }
    /// The built-in ones, and those variants.
    std::vector<GameId> games() const;
    std::string keyOf(GameId game);

    /// The game that a bare species belongs to, from here on.
    void enter(GameId game) { m_game = game; }
    GameId game() const { return m_game; }
    std::optional<SpeciesId> find(const QString& name);
    QString nameOf(SpeciesId id) const;

    template <class T, class... Limits>
    void field(const char* key, T& value, const Limits&... limits)
    {
        const QLatin1StringView name(key);
        if (m_reads && !m_object->contains(name)) {
            return;
        }
        QJsonValue json = m_reads ? m_object->take(name) : QJsonValue();
        m_path.emplace_back(key);
        readOrWrite(json, value, limits...);
        m_path.pop_back();
        if (!m_reads && !json.isNull()) {
            m_object->insert(name, json);
        }
    }

    /// A field that is written as the word "same" where it equals the one of the slide before.
    template <class T, class... Limits>
    void fieldOrSame(const char* key, T& value, const T* earlier, const Limits&... limits)
    {
        const QLatin1StringView name(key);
        const QLatin1StringView same("same");
        if (earlier == nullptr || (m_reads ? m_object->value(name) != same : value != *earlier)) {
            field(key, value, limits...);
        } else if (m_reads) {
            m_object->remove(name);
            value = *earlier;
        } else {
            m_object->insert(name, same);
        }
    }

    /// Runs `work` with this key or index added to the place that errors name.
    void within(std::variant<const char*, qsizetype> step, const std::function<void()>& work);

    /// An object whose fields `members` carries.
    void object(QJsonValue& json, const std::function<void()>& members);
    void group(const char* key, const std::function<void()>& members);

    void readOrWrite(QJsonValue& json, int& value, Range range) const;
    void readOrWrite(QJsonValue& json, std::uint32_t& value,
                     Range range = {0, std::numeric_limits<int>::max() / 2}) const;
    void readOrWrite(QJsonValue& json, double& value, double least, double most) const;
    void readOrWrite(QJsonValue& json, bool& value) const;
    void readOrWrite(QJsonValue& json, std::string& value, qsizetype longest) const;
    void readOrWrite(QJsonValue& json, SpeciesId& value);
    void readOrWrite(QJsonValue& json, GameId& value);
    void readOrWrite(QJsonValue& json, QJsonValue& value) const
    {
        (m_reads ? value : json) = m_reads ? json : value;
    }

    template <WordEnum E>
    void readOrWrite(QJsonValue& json, E& value) const
    {
        if (!m_reads) {
            json = text::keyOf(value);
        } else if (const auto word = fromWord<E>(json.toString().toStdString())) {
            value = *word;
        } else {
            fail(text::fill(tr("it must be one of %1"), Arguments::choices<E>().join(u", ")));
        }
    }

    template <WordEnum E>
    void readOrWrite(QJsonValue& json, EnumSet<E>& set)
    {
        std::vector<E> values = set.values();
        readOrWrite(json, values, enumCount<E>);
        set = {};
        for (const E value : values) {
            set.set(value);
        }
    }

    template <WordEnum Known>
    void readOrWrite(QJsonValue& json, WordSet<Known>& set)
    {
        std::vector<std::string> words = set.words();
        readOrWrite(json, words, mostWords, longestWord);
        set = {};
        for (const std::string& word : words) {
            set.set(Word<Known>(word));
        }
    }

    template <class T, class... Limits>
    void readOrWrite(QJsonValue& json, std::optional<T>& value, const Limits&... limits)
    {
        if (m_reads) {
            value = json.isNull() ? std::optional<T>() : T{};
        }
        if (value) {
            readOrWrite(json, *value, limits...);
        }
    }

    template <class T, class... Limits>
    void readOrWrite(QJsonValue& json, Shared<T>& shared, const Limits&... limits)
    {
        T value = *shared;
        readOrWrite(json, value, limits...);
        if (m_reads) {
            shared = std::move(value);
        }
    }

    template <class T, class... Limits>
    void readOrWrite(QJsonValue& json, std::set<T>& set, std::size_t most, const Limits&... limits)
    {
        std::vector<T> values(set.begin(), set.end());
        readOrWrite(json, values, most, limits...);
        set = {values.begin(), values.end()};
    }

    template <class T, class... Limits>
    void readOrWrite(QJsonValue& json, std::vector<T>& values, std::size_t most,
                     const Limits&... limits)
    {
        QJsonArray array = json.toArray();
        if (m_reads && !json.isArray()) {
            fail(tr("it must be a list"));
        }
        if (m_reads && std::cmp_greater(array.size(), most)) {
            fail(text::fill(tr("it has more than %1 entries, which is the limit"),
                            static_cast<int>(most)));
        }
        if (m_reads) {
            values.assign(static_cast<std::size_t>(array.size()), T{});
        }
        for (qsizetype index = 0; index < std::ssize(values); ++index) {
            QJsonValue item = m_reads ? array.at(index) : QJsonValue();
            m_path.emplace_back(index);
            readOrWrite(item, values[static_cast<std::size_t>(index)], limits...);
            m_path.pop_back();
            if (!m_reads) {
                array.append(item);
            }
        }
        json = array;
    }

    template <class T>
        requires requires(Archive& archive, T& value) { describe(archive, value); }
    void readOrWrite(QJsonValue& json, T& value)
    {
        object(json, [&] { describe(*this, value); });
    }

private:
    struct Names {
        QHash<QString, SpeciesId> ofGame;
        QHash<QString, SpeciesId> invented;
        SharedTable<Species> inventedSpecies;
    };

    /// Only a game whose species are named is loaded.
    Names& namesIn(GameId game);

    bool m_reads;
    const GameCatalog& m_catalog;
    QJsonObject* m_object = nullptr;
    std::vector<std::variant<const char*, qsizetype>> m_path;
    GameId m_game;
    std::vector<GameId> m_variants;
    std::map<GameId, Names> m_species;
    EditsByGame m_scenarioEdits;
};

} // namespace grownups::io
