#include "support/games.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

class NamesTest : public QObject
{
    Q_OBJECT

    static QString describe(const std::optional<NamedSpecies>& found, const Game& game)
    {
        if (!found) {
            return "nothing";
        }
        return nameOf(game, found->id) + (!found->sex ? "" : found->sex == Sex::Male ? " m" : " f");
    }

    static QString find(GameId gameId, const char* name)
    {
        return describe(NameIndex(gameOf(gameId), catalog().renames).find(name), gameOf(gameId));
    }

    static QStringList search(const char* query)
    {
        const Game& game = gameOf(GameId::NetHack500);
        QStringList names;
        for (const NamedSpecies& match : NameIndex(game, catalog().renames).search(query)) {
            names << nameOf(game, match.id);
        }
        return names;
    }

    static QString carry(const char* name, GameId from, GameId to, Sex sex = Sex::Male)
    {
        return describe(counterpartIn(gameOf(to), name, from, sex, catalog().renames), gameOf(to));
    }

private Q_SLOTS:
    void findsNamesAsTyped()
    {
        using enum GameId;
        QCOMPARE(find(NetHack500, " Little-DOG "), "little dog");
        QCOMPARE(find(NetHack500, "archlich"), "arch-lich");
        QCOMPARE(find(NetHack500, "litle dog"), "nothing");
        QCOMPARE(find(NetHack500, ""), "nothing");
        QCOMPARE(find(NetHack500, "gnome lady"), "gnome leader f");
        QCOMPARE(find(NetHack500, "priest"), "cleric m");
        QCOMPARE(find(NetHack500, "aligned priest"), "aligned cleric");
        QCOMPARE(find(NetHack367, "gnome leader"), "gnome lord m");
        QCOMPARE(find(NetHack367, "priest"), "priest");
        QCOMPARE(find(HackEm, "Elvenking"), "elven royal m");
    }

    void everySpeciesIsFoundByItsOwnName_data() { addGameRows(); }
    void everySpeciesIsFoundByItsOwnName()
    {
        const Game& game = gameOf(currentGame());
        const NameIndex index(game, catalog().renames);
        for (const Species& species : game.bestiary.all()) {
            QCOMPARE(describe(index.find(species.name), game), nameOf(game, species.id));
        }
    }

    void searchRanksAndForgives()
    {
        QCOMPARE(search("dog"), (QStringList{"dog", "little dog", "large dog"}));
        QCOMPARE(search("litle dog").value(0), "little dog");
        QCOMPARE(search("dgo").value(0), "dog");
        QCOMPARE(search("gremiln").value(0), "gremlin");
        QCOMPARE(search("succubus"), QStringList{"amorous demon"});
        QCOMPARE(search("L").mid(0, 4),
                 (QStringList{"lich", "demilich", "master lich", "arch-lich"}));
        QVERIFY(search("@").contains("elf"));
        QCOMPARE(search("qqqqzz"), QStringList());
    }

    void speciesCarryOverBetweenGames()
    {
        using enum GameId;
        QCOMPARE(carry("gnome lord", NetHack367, NetHack500), "gnome leader m");
        QCOMPARE(carry("gnome leader", NetHack500, HackEm), "gnome noble m");
        QCOMPARE(carry("amorous demon", NetHack500, NetHack343, Sex::Female), "succubus f");
        QCOMPARE(carry("amorous demon", NetHack500, NetHack343, Sex::Male), "incubus m");
        QCOMPARE(carry("dog", SlashEm, NetHack500), "dog");
        QCOMPARE(carry("guard dog", HackEm, NetHack500), "nothing");
    }
};

const bool addedNamesTest = addSuite<NamesTest>();
#include "names_test.moc"
