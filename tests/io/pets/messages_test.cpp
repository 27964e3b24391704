#include "io/input_error.h"
#include "io/pets/pet_news.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/pets/pet_text.h"

using namespace grownups;
using namespace grownups::test;

namespace {

/// One pet that takes paste after paste.
class Reader
{
public:
    explicit Reader(const QString& species = "kitten", const QString& name = {},
                    GameId gameId = nethack367)
        : m_game(gameOf(gameId)),
          m_scenario{.game = gameId},
          m_pet{name, firstStateOf(typical(m_game, species), Birthplace(), false, m_game)}
    {
    }

    /// The new entries as the history words them, joined by "|".
    QString paste(const QString& text)
    {
        const SpeciesFinder finder(catalog(), m_scenario, m_game);
        news = io::PetNews::read(io::MessageLog::read(text), m_pet, finder, catalog());
        m_pet.keptMessages = news.keptMessages;
        QStringList entries;
        for (const Observation& observation : news.observations) {
            const SpeciesId form = m_pet.state.formLastSeen;
            m_pet.state = afterSeeing(observation, m_pet.state, finder);
            entries << text::PetText::headline(observation, m_pet.state.named, form, m_game);
        }
        return entries.join('|');
    }

    bool notes(const QString& words) const { return news.notes.join(' ').contains(words); }

    io::PetNews news;

private:
    const Game& m_game;
    Scenario m_scenario;
    io::SoughtPet m_pet;
};

QString killOf(const QString& victim, const QString& pet = "The kitten")
{
    return QString("%1 bites the %2.  The %2 is killed!\n").arg(pet, victim);
}

} // namespace

class MessagesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatCounts_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("entries");
        const auto row = [](const char* name, const QString& text, const QString& entries) {
            QTest::newRow(name) << text << entries;
        };
        row("a run of kills", killOf("newt") + killOf("newt") + killOf("fox"),
            "Kills a newt ×2|Kills a fox");
        row("the hero's", "The kitten bites the newt.  You kill the newt!", "");
        row("after a miss", "The kitten misses the newt.  The newt is killed!", "");
        row("of another victim", "The kitten bites the fox.  The newt is killed!", "");
        row("by another monster", killOf("newt", "The pony"), "");
        row("by a named one", killOf("newt", "Bob") + "The kitten misses the fox.", "");
        row("wrapped",
            "You hear a door open.  The kitten bites the\nkobold zombie.--More--\n"
            "The kobold zombie is\ndestroyed!",
            "Kills a kobold zombie");
        row("unseen victim", "The kitten bites it.  It is killed!", "Kills something");
        row("after a prompt", "What do you want to eat? [fg or ?*] g\n" + killOf("newt"),
            "Kills a newt");
        row("after a name", "Call a ruby potion: Healing\n" + killOf("newt"), "Kills a newt");
        row("with a NUL", "The kitten bites the newt." + QString(QChar()) + "\nThe newt is killed!",
            "Kills a newt");
        row("borders as letters",
            "lqqqqqqqqqqqqqqqqqqqqqqqqqqk\nxThe kitten bites the fox. x\n"
            "xThe fox is killed!        x\nmqqqqqqqqqqqqqqqqqqqqqqqqqqj",
            "Kills a fox");
        row("quoted", "> The kitten bites the\n> newt.  The newt is killed!", "Kills a newt");
        row("pirate",
            "The kitten claws the newt.  The newt be sunk!  The kitten bites the fox.  "
            "The fox be cut down!",
            "Kills a newt|Kills a fox");
        row("meals",
            "Your kitten eats an uncursed wraith corpse.  The kitten eats a newt corpse.  "
            "The kitten seems more experienced.",
            "Eats a wraith corpse|Drinks a potion");
        row("growing up", killOf("newt") + "Your kitten grows up into a housecat.",
            "Kills a newt|Grew into a housecat");
        row("growing in silence", killOf("newt") + "You displace your housecat.",
            "Kills a newt|Seen as a housecat");
        row("a wild relative",
            "The housecat bites!  The housecat misses the kitten.  "
            "The housecat picks up a dart.",
            "");
        row("a relative fights another pet", "The large cat bites the little dog.", "");
        row("a relative strikes back",
            "The raven bites the housecat.  The housecat bites the raven.", "");
        row("a relative comes between", "The housecat misses the fox.  " + killOf("fox"),
            "Kills a fox");
        row("stoned attackers",
            "The gnome hits the cockatrice.  The gnome turns to stone!  "
            "The fox bites the cockatrice.  The fox turns to stone!",
            "");
        row("another's status", "Status of the kitten (neutral): Level 2 HP 9(9) AC 6, peaceful.",
            "");
        row("the hero's status", "Status of Ann (piously lawful): Level 2 HP 9(9) AC 6.", "");
        row("the status bar",
            killOf("newt")
                + "Ann the Digger St:9 Dx:9 Co:9 In:9 Wi:9 Ch:9 Lawful\n"
                  "Dlvl:4 $:0 HP:9(9) Pw:1(1) AC:8 Xp:3/44 T:900",
            "Depth 4, hero's level 3|Kills a newt");
        row("a level", killOf("newt") + "Welcome to experience level 2.",
            "Kills a newt|Depth 1, hero's level 2");
        row("newest first",
            "The fox is killed!\nThe kitten bites the fox.\n---\n"
            "The newt is killed!\nThe kitten bites the newt.",
            "Kills a newt|Kills a fox");
        row("hallucinating",
            "Oh wow!  Everything looks so cosmic!\nThe titan bites the snark.  "
            "The lich is killed!  The housecat drops a gem.\n"
            "Everything looks SO boring now.  "
                + killOf("fox"),
            "Kills something|Kills a fox");
        row("hallucinating from before",
            "The titan bites the imp.  The lich is killed!\n"
            "The ape bites the bat.  The yeti is killed!",
            "Kills something ×2");
    }

    void whatCounts()
    {
        QFETCH(QString, text);
        QTEST(Reader().paste(text), "entries");
    }

    /// After 17 kills of 1 HP each it may have grown, so its name then tells something.
    void onlyTheLastMentionOfAFormIsKept()
    {
        QCOMPARE(Reader().paste(killOf("newt").repeated(20)),
                 "Kills a newt ×19|Still a kitten|Kills a newt");
    }

    void aNameWinsOverTheSpecies()
    {
        const QString text = killOf("newt") + killOf("fox", "Mr. Tibbs");
        QCOMPARE(Reader("kitten", "mr. tibbs").paste(text), "Kills a fox");
        Reader unnamed;
        QCOMPARE(unnamed.paste(text), "Kills a newt");
        QVERIFY(unnamed.notes("also speak of Mr. Tibbs"));
    }

    void aPetLearnsTheNameThatTheGameGaveIt()
    {
        Reader pony("pony");
        QCOMPARE(pony.paste("Status of the saddled Star (neutral): Level 2 HP 9(9) AC 6, tame.\n"
                            + killOf("newt", "Star")),
                 "Stethoscope: level 2, HP 9(9)|Kills a newt");
        QCOMPARE(pony.news.learnedName, "Star");
    }

    void whatIsNoEntryIsStillSaid()
    {
        Reader reader;
        QCOMPARE(
            reader.paste("You hear some noises.  The kitten suddenly seems weaker!\n"
                         "Status of the kitten (neutral): Level 1 HP 5(5) Pw 2(2) AC 6, tame.\n"
                         "Status of the kitten (neutral): Level 2 HP 5(\n"
                         "The troll bites the kitten.  The kitten is killed!"),
            "Stethoscope: level 1, HP 5(5)");
        for (const char* words :
             {"out of sight", "drained", "slashem", "newest status line", "died"}) {
            QVERIFY2(reader.notes(words), words);
        }
    }

    void theStatusBarIsNewerThanAWelcome()
    {
        QCOMPARE(Reader().paste("Welcome to experience level 3.\n" + killOf("newt")
                                + "Dlvl:4 $:0 HP:30(30) Pw:5(5) AC:6 Xp:5/200 T:900"),
                 "Depth 4, hero's level 1|Depth 4, hero's level 3|Kills a newt|"
                 "Depth 4, hero's level 5");
    }

    void aVictimThatTheGameLacksIsNamed()
    {
        Reader reader;
        QCOMPARE(reader.paste(killOf("snark")), "Kills something");
        QVERIFY(reader.notes("“snark” is no species"));
    }

    void anOverlapAddsOnlyWhatIsNew()
    {
        const QString first = killOf("newt") + "You see here a dart.\n" + killOf("fox");
        Reader reader;
        QCOMPARE(reader.paste(first), "Kills a newt|Kills a fox");
        QCOMPARE(reader.paste(first), "");
        QCOMPARE(reader.paste(first + killOf("fox")), "Kills a fox");
        // The oldest lines have scrolled away, and the selection began inside a sentence.
        QCOMPARE(
            reader.paste("a dart.\n" + killOf("fox").repeated(2) + "The kitten bites the bat."),
            "");
        QCOMPARE(reader.paste("The bat is killed!"), "Kills a bat");
    }

    void killsThatWereMissedAreMadeUpUnlessAReadingHasThem()
    {
        const QString history = killOf("newt") + killOf("bat") + killOf("fox");
        Reader reader;
        reader.paste(killOf("fox"));
        QCOMPARE(reader.paste(history), "Kills a newt|Kills a bat");
        QCOMPARE(reader.paste(history), "");

        const QString reading = "Status of the kitten (neutral): Level 1 HP 5(5) AC 6, tame.\n";
        Reader measured;
        measured.paste(reading);
        QCOMPARE(measured.paste(history + reading + killOf("lichen")), "Kills a lichen");
    }

    void anyNameCanKill()
    {
        for (const char* name : {"9lives", "Rex Jr.", "Sgt. Pepper", "J.R.", "たま"}) {
            QCOMPARE(Reader("kitten", name).paste(killOf("fox", name)), "Kills a fox");
        }
    }

    void aHistoryCoversTheScreensThatWerePasted()
    {
        Reader reader;
        reader.paste(killOf("newt"));
        reader.paste(killOf("fox"));
        QCOMPARE(reader.paste(killOf("fox") + killOf("newt") + "You find a door.  " + killOf("fox")
                              + killOf("lichen")),
                 "Kills a fox|Kills a lichen");
    }

    /// However a long history is cut into overlapping pastes, each kill counts once.
    void anyOverlapCountsEachKillOnce()
    {
        Random random(4);
        for (int round = 0; round < 30; ++round) {
            QStringList lines;
            int kills = 0;
            for (int line = 0; line < 120; ++line) {
                const bool isKill = random.roll(4) == 1;
                kills += isKill ? 1 : 0;
                lines << (isKill ? killOf(random.roll(2) == 1 ? "newt" : "fox", "Tom")
                                 : QString("You find %1 gold pieces.\n").arg(random.roll(30)));
            }
            Reader reader("kitten", "Tom");
            for (int end = 0; end < lines.size();) {
                const int start = std::max(0, end - 4 - random.roll(20));
                end += random.roll(15);
                reader.paste(lines.mid(start, end - start).join(""));
                for (const Observation& observation : reader.news.observations) {
                    kills -= std::get<seen::Events>(observation).count;
                }
            }
            QCOMPARE(kills, 0);
        }
    }

    /// The game keeps its last 60 lines, and shows them in pages. The player pastes each page, each
    /// time, and a fight says the same few things over and over. Its victims differ, since no
    /// reader could tell a page that repeats the last fight from one that begins with its like.
    void everyPageOfAHistoryMayBePastedAgain()
    {
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            Reader reader("kitten", "Tom");
            QStringList lines;
            int kills = 0;
            int fights = 0;
            for (int look = 0; look < 8; ++look) {
                for (int fight = random.roll(3); fight > 0; --fight, ++kills) {
                    const QString victim = nameOf(gameOf(nethack367), SpeciesId(100 + fights++));
                    for (int blow = random.roll(6); blow > 0; --blow) {
                        lines << (random.roll(3) == 1 ? "Tom picks up a gem.  Tom drops a gem.\n"
                                                      : "Tom misses the " + victim + ".\n");
                    }
                    lines << killOf(victim, "Tom");
                }
                for (qsizetype top = std::max<qsizetype>(0, lines.size() - 60); top < lines.size();
                     top += 23) {
                    reader.paste(lines.mid(top, 23).join(""));
                    for (const Observation& observation : reader.news.observations) {
                        kills -= std::get<seen::Events>(observation).count;
                    }
                }
            }
            QCOMPARE(kills, 0);
        }
    }

    void aSideWindowIsReadPastTheMap()
    {
        const QString screen = "┌──────────────┐┌──────────────────────┐\n"
                               "│  ┌────┐      ││The kitten bites the  │\n"
                               "│  │·@fd│  kk  ││sewer rat.            │\n"
                               "│  └────┘      ││The sewer rat is      │\n"
                               "└──────────────┘│killed!               │\n"
                               "│Dlvl:2 Xp:1   ││                      │\n";
        QCOMPARE(Reader().paste(screen), "Depth 2, hero's level 1|Kills a sewer rat");
    }

    void aBeeEatsJelly()
    {
        QCOMPARE(Reader("killer bee", {}, nethack500)
                     .paste("The killer bee eats a lump of royal jelly.  Your killer bee grows up "
                            "into a queen bee."),
                 "Eats royal jelly|Grew into a queen bee");
    }

    void theLimitIsOneMegabyte()
    {
        QVERIFY(io::MessageLog::read(QString(1024 * 1024, 'a')).messages.empty());
        QVERIFY_THROWS_EXCEPTION(io::InputError, io::MessageLog::read(QString(600'000, u'é')));
    }
};

const bool addedMessagesTest = addSuite<MessagesTest>();
#include "messages_test.moc"
