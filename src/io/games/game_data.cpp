#include "io/games/game_data.h"

#include "io/games/gear_table.h"
#include "io/games/notes_table.h"
#include "io/games/rules_schema.h"
#include "io/games/species_table.h"
#include "io/limits.h"
#include "io/safe_file.h"
#include "io/species/sheet.h"
#include "text/translations.h"

#include <QDir>
#include <QJsonDocument>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

/// One game's folder, as far as its rules.json has been read.
struct GameFolder {
    QDir path;
    GameInfo info;
    int order = 0;
    QStringList notePaths; ///< Those that it shares come first.
};

void describeTranslated(Archive& archive, const char* key, Shared<Translated>& words)
{
    constexpr qsizetype longestLine = 300;
    if (!archive.has(key)) {
        return;
    }
    words = {};
    archive.group(key, [&] {
        for (const Language language : allOf<Language>()) {
            archive.field(wordOf(language).data(), words.edit()[std::string(wordOf(language))],
                          longestLine);
        }
    });
}

void addRenames(std::vector<Rename>& renames, const QString& path, GameId game)
{
    for (const SheetRow& row : Sheet::readPlainTsv(SafeFile::read(path))) {
        if (row.line == 1) {
            continue;
        }
        const std::string classicName = row.cells.value(0).toStdString();
        auto rename = std::ranges::find(renames, classicName, &Rename::classicName);
        if (rename == renames.end()) {
            rename = renames.insert(rename, {classicName});
        }
        if (const QString sex = row.cells.value(1); !sex.isEmpty()) {
            rename->sex = sex == u"f" ? Sex::Female : Sex::Male;
        }
        rename->otherNames[game] = row.cells.value(2).toStdString();
    }
}

class FolderReader
{
public:
    explicit FolderReader(const QString& root) : m_root(root) {}

    std::vector<GameFolder> readAll()
    {
        std::vector<GameFolder> folders;
        for (const QString& name : m_root.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders.push_back(read(name));
        }
        std::ranges::stable_sort(folders, {}, &GameFolder::order);
        return folders;
    }

private:
    /// Reads the game that it is based on first, and then its own differences over that.
    const GameFolder& read(const QString& name)
    {
        if (const auto known = m_done.find(name); known != m_done.end()) {
            return known->second;
        }
        GameFolder folder{.path = m_root.filePath(name)};
        const QString path = folder.path.filePath(u"rules.json"_s);
        const QByteArray bytes = SafeFile::read(path);
        withSourceInErrors(path, [&] {
            const GameCatalog noGames;
            Archive archive(Archive::Direction::Read, noGames);
            QJsonValue json = Archive::parse(bytes);
            archive.object(json, [&] { describeFolder(archive, name, folder); });
        });
        return m_done[name] = std::move(folder);
    }

    void describeFolder(Archive& archive, const QString& name, GameFolder& folder)
    {
        std::string key = name.toStdString();
        std::string baseKey;
        archive.field("based_on", baseKey, qsizetype{GameId::longestKey});
        // A game that comes up twice on the way is based on itself.
        archive.require(!m_begun.contains(name), "based_on");
        m_begun << name;
        const GameFolder base = baseKey.empty() ? GameFolder() : read(text::toText(baseKey));
        GameInfo& info = folder.info = base.info;
        info.summary = {};
        QJsonValue id = name;
        archive.readOrWrite(id, key, qsizetype{GameId::longestKey});
        info.id = GameId(key);
        archive.require(archive.has("title"), "title");
        archive.field("title", info.title, longestName);
        archive.field("order", folder.order, Range{0, 9999});
        describeTranslated(archive, "group", info.group);
        describeTranslated(archive, "summary", info.summary);
        archive.field("status_line_shows", info.statusExtras);
        archive.field("status_line_prefixes", info.statusPrefixes, mostWords, longestName);
        if (archive.has("fights")) {
            info.rules.fights.knownIn = info.id;
        }
        describeRules(archive, info.rules);

        bool sharesNotes = false;
        archive.field("shares_notes", sharesNotes);
        if (sharesNotes) {
            folder.notePaths = base.notePaths;
        }
        if (folder.path.exists(u"notes.tsv"_s)) {
            folder.notePaths << folder.path.filePath(u"notes.tsv"_s);
        }
    }

    QDir m_root;
    QStringList m_begun;
    std::map<QString, GameFolder> m_done;
};

} // namespace

GameCatalog loadCatalog(const QString& folder)
{
    GameCatalog catalog;
    for (const GameFolder& game : FolderReader(folder).readAll()) {
        catalog.add(game.info, [path = game.path.filePath(u"species.tsv"_s),
                                gearPath = game.path.filePath(u"gear.tsv"_s),
                                notePaths = game.notePaths](Game& loaded) {
            loaded.bestiary = readSpeciesTable(path);
            if (QFile::exists(gearPath)) {
                loaded.kits = readGearTable(gearPath, loaded.bestiary);
            }
            for (const QString& notePath : notePaths) {
                readNotesTable(notePath, loaded.notes.edit());
            }
        });
        if (game.path.exists(u"renames.tsv"_s)) {
            addRenames(catalog.renames, game.path.filePath(u"renames.tsv"_s), game.info.id);
        }
    }
    return catalog;
}

const GameCatalog& builtInGames()
{
    // It is never freed, which would take a tenth of a command's time.
    static const GameCatalog* const catalog = new GameCatalog(loadCatalog(u":/games"_s));
    return *catalog;
}

} // namespace grownups::io
