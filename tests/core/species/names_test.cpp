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
        const Game& game = gameOf(nethack500);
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
        QCOMPARE(find(nethack500, " Little-DOG "), "little dog");
        QCOMPARE(find(nethack500, "archlich"), "arch-lich");
        QCOMPARE(find(nethack500, "litle dog"), "nothing");
        QCOMPARE(find(nethack500, ""), "nothing");
        QCOMPARE(find(nethack500, "gnome lady"), "gnome leader f");
        QCOMPARE(find(nethack500, "priest"), "cleric m");
        QCOMPARE(find(nethack500, "aligned priest"), "aligned cleric");
        QCOMPARE(find(nethack367, "gnome leader"), "gnome lord m");
        QCOMPARE(find(nethack367, "priest"), "priest");
        QCOMPARE(find(hackEm, "Elvenking"), "elven royal m");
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
        QCOMPARE(carry("gnome lord", nethack367, nethack500), "gnome leader m");
        QCOMPARE(carry("gnome leader", nethack500, hackEm), "gnome noble m");
        QCOMPARE(carry("amorous demon", nethack500, nethack343, Sex::Female), "succubus f");
        QCOMPARE(carry("amorous demon", nethack500, nethack343, Sex::Male), "incubus m");
        QCOMPARE(carry("dog", slashEm, nethack500), "dog");
        QCOMPARE(carry("guard dog", hackEm, nethack500), "nothing");
    }
};

const bool addedNamesTest = addSuite<NamesTest>();
#include "names_test.moc"
