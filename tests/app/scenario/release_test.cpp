#include "app/preferences.h"
#include "app/scenario/file_actions.h"
#include "document/games/remembered_variants.h"
#include "io/games/variant_file.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "io/species/bestiary_file.h"
#include "support/derived_record.h"
#include "support/games.h"
#include "support/record.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/fill.h"
#include "views/theme/motion.h"

#include <QDir>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QSplitter>
#include <QTest>

using namespace grownups;
using namespace grownups::test;

/// The files in tests/data/releases were written by the release that names their folder, and so was
/// the record beside each. They are never to be written again: a failure here is a broken promise.
class ReleaseTest : public QObject
{
    Q_OBJECT

    static QByteArray fixture(const QString& name)
    {
        return io::SafeFile::read(GROWNUPS_SOURCE_DIR "/tests/data/releases/" + name);
    }

    static io::SavedWork opened(const QString& name)
    {
        return name.endsWith(".code") ? io::ShareCode::read(fixture(name), catalog())
                                      : io::ScenarioFile::read(fixture(name), catalog());
    }

    /// Release 0.1.0 knew FIQHack and the dNetHacks only by some of their gremlins' rules. Their
    /// healing, their thefts and FIQHack's camera have been corrected since, so the lines on their
    /// gremlins have a test of their own.
    static QString withoutCorrectedGremlins(QString record)
    {
        static const QRegularExpression gremlins(
            "colony of gremlin in (FIQ|(not)*dNet)Hack:(.*\n){5}");
        return record.remove(gremlins);
    }

    static QStringList lines(const QString& record) { return record.split('\n'); }

    static void useSettings(const QString& name)
    {
        QSettings().sync();
        const QString path = QSettings().fileName();
        QDir().mkpath(QFileInfo(path).path());
        io::SafeFile::write(path, fixture(name));
        QSettings().sync();
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void savedWorkReplaysAsItDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"history-5.0.0.grownups", "history-3.6.7.grownups", "history-3.4.3.grownups",
              "history-slashem.grownups", "history-hackem.grownups", "colony.grownups",
              "lesson.grownups", "shared.code"}) {
            QTest::newRow(name) << QString("0.1.0/") + name;
        }
    }

    void savedWorkReplaysAsItDid()
    {
        QFETCH(const QString, name);
        io::SavedWork work = opened(name);
        const QStringList recorded = lines(withoutCorrectedGremlins(fixture(name + ".record")));
        QCOMPARE(lines(withoutCorrectedGremlins(recordOf(work, catalog()))), recorded);

        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);

        // A record that other luck could give too would pin nothing.
        ++work.scenario.seed;
        QVERIFY(lines(withoutCorrectedGremlins(recordOf(work, catalog()))) != recorded);
    }

    void correctedGremlinsHaveTheSameLuck()
    {
        GameCatalog withOldHealing;
        withOldHealing.renames = catalog().renames;
        for (const GameId id : catalog().games()) {
            GameInfo info = catalog().info(id);
            info.rules.gremlins.healing = GremlinRules::Healing::Slow;
            withOldHealing.add(info, [id](Game& game) { game.bestiary = catalog()[id].bestiary; });
        }
        const QStringList now =
            lines(recordOf(io::ScenarioFile::read(fixture("0.1.0/lesson.grownups"), withOldHealing),
                           withOldHealing));
        const QStringList then = lines(fixture("0.1.0/lesson.grownups.record"));
        QCOMPARE(now.size(), then.size());
        int colonies = 0;
        for (qsizetype line = 0; line < then.size(); ++line) {
            if (then[line].contains("dNetHack:")) {
                QCOMPARE(now.mid(line, 4), then.mid(line, 4));
                ++colonies;
            } else if (then[line].contains("FIQHack:")) {
                // Up to the flash of a camera, which did nothing in that release.
                QCOMPARE(now[line].split(' ').mid(0, 17), then[line].split(' ').mid(0, 17));
                ++colonies;
            }
        }
        QCOMPARE(colonies, 5);
    }

    void aBestiaryReadsAsItDid()
    {
        const Game& game = gameOf(nethack367);
        const GameEdits edits =
            io::BestiaryFile::read(fixture("0.1.0/bestiary.csv"), game, {}).edits;
        QCOMPARE(lines(io::BestiaryFile::write(applyEdits(game, edits), u',', &edits)),
                 lines(fixture("0.1.0/bestiary.csv.record")));
    }

    void theSettingsMeanWhatTheyDid()
    {
        useSettings("0.1.0/settings.conf");
        QVERIFY(Preferences::game() == slashEm);
        QVERIFY(Preferences::theme() == ThemeChoice::Contrast);
        QVERIFY(Preferences::language() == Language::Japanese);
        QVERIFY(motion() == Motion::Slow);

        Window window;
        Preferences::restoreLayout(window.window);
        QCOMPARE(window.window.height(), 555);
        // The inspector was 260 pixels wide.
        QCOMPARE(window.find<QSplitter>("stageAndPanel")->sizes().back(), 260);
        QMenu recent;
        window.window.files().fillRecentMenu(recent);
        QCOMPARE(recent.actions().front()->text(), "lessons/dice.grownups");
    }

    void workOfFormat2ReplaysAsItDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"pets.grownups", "fights.grownups", "variant.grownups",
                                 "lesson.grownups", "shared.code"}) {
            QTest::newRow(name) << QString("0.2.0/") + name;
        }
    }

    void workOfFormat2ReplaysAsItDid()
    {
        QFETCH(const QString, name);
        io::SavedWork work = opened(name);
        const QString record = recordOf(work, catalog());
        QCOMPARE(lines(record + derivedRecordOf(work)), lines(fixture(name + ".record")));

        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);

        ++work.scenario.seed;
        QVERIFY(recordOf(work, catalog()) != record);
    }

    void aVariantIsTheGameThatItWas()
    {
        const Game& game = catalog()[catalog().idOf(
            io::VariantFile::read(fixture("0.2.0/deep-dogs.grownups-variant"), catalog()))];
        QCOMPARE(game.title, "Deep Dogs");
        QVERIFY(game.id.builtIn() == nethack367);
        QCOMPARE(valueOf(game.rules, Rule::HpPerLevel), 10);
        QCOMPARE(game[idOf(game, "dog")].baseLevel, 5);
        QCOMPARE(game[idOf(game, "dire dog")].baseLevel, 10);
        QVERIFY(leadsTo(idOf(game, "large dog"), idOf(game, "dire dog"), game));
        QVERIFY(!game.bestiary.named("newt"));
    }

    void theColumnsOfOtherRulesReadAsTheyDid()
    {
        for (const GameId id : {dnetHack, fiqHack}) {
            const Game& game = gameOf(id);
            const QByteArray file = fixture("0.2.0/" + text::keyOf(id) + ".csv");
            const GameEdits edits = io::BestiaryFile::read(file, game, {}).edits;
            QVERIFY(edits.hasOwnSpecies());
            QCOMPARE(lines(io::BestiaryFile::write(applyEdits(game, edits), u',', &edits)),
                     lines(file));
        }
    }

    void theSettingsStillKnowTheUsersVariants()
    {
        useSettings("0.2.0/settings.conf");
        QVERIFY(Preferences::game() == dnetHack);
        QCOMPARE(RememberedVariants::paths().value("Deep Dogs"),
                 "/variants/deep-dogs.grownups-variant");
        const SourceLink link = RememberedVariants::sourceAt("/variants/marsh", catalog()).value();
        QCOMPARE(link.name, "marsh");
        QVERIFY(link.rules == evilHack && link.unlisted == io::Unlisted::Dropped);
        QCOMPARE(link.encoding, "Shift_JIS");

        Window window;
        Preferences::restoreLayout(window.window);
        QCOMPARE(window.window.height(), 600);
        QCOMPARE(window.find<QSplitter>("stageAndPanel")->sizes().back(), 350);
    }
};

const bool addedReleaseTest = addSuite<ReleaseTest>();

#include "release_test.moc"
