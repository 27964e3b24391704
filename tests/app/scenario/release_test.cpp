#include "app/preferences.h"
#include "app/scenario/file_actions.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "io/species/bestiary_file.h"
#include "support/games.h"
#include "support/record.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/theme/motion.h"

#include <QDir>
#include <QMenu>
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
        return io::SafeFile::read(GROWNUPS_SOURCE_DIR "/tests/data/releases/0.1.0/" + name);
    }

    static io::SavedWork opened(const QString& name)
    {
        return name.endsWith(".code") ? io::ShareCode::read(fixture(name), catalog())
                                      : io::ScenarioFile::read(fixture(name), catalog());
    }

    /// That release gave the dNetHacks' gremlins NetHack's slow healing, which was wrong. With that
    /// one rule put back, their colonies must replay as they did.
    static QString recordWithSlowHealing(const QString& name)
    {
        GameCatalog games;
        games.renames = catalog().renames;
        for (const GameId id : catalog().games()) {
            GameInfo info = catalog().info(id);
            if (info.rules.growth.kind == GrowthKind::WorthyVictims) {
                info.rules.gremlins.healing = GremlinRules::Healing::Slow;
            }
            games.add(info, [id](Game& game) { game.bestiary = catalog()[id].bestiary; });
        }
        return recordOf(
            io::ScenarioFile::read(io::ScenarioFile::write(opened(name), catalog()), games), games);
    }

    static QStringList lines(const QString& record) { return record.split('\n'); }

private Q_SLOTS:
    void savedWorkReplaysAsItDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"history-5.0.0.grownups", "history-3.6.7.grownups", "history-3.4.3.grownups",
              "history-slashem.grownups", "history-hackem.grownups", "colony.grownups",
              "lesson.grownups", "shared.code"}) {
            QTest::newRow(name) << name;
        }
    }

    void savedWorkReplaysAsItDid()
    {
        QFETCH(const QString, name);
        io::SavedWork work = opened(name);
        const QStringList recorded = lines(fixture(name + ".record"));
        const bool hasCorrectedColony =
            !recorded.filter("colony of gremlin in notnotdNetHack").isEmpty();
        QCOMPARE(
            lines(hasCorrectedColony ? recordWithSlowHealing(name) : recordOf(work, catalog())),
            recorded);

        QVERIFY(io::ScenarioFile::read(io::ScenarioFile::write(work, catalog()), catalog())
                == work);

        // A record that other luck could give too would pin nothing.
        const QString withItsOwnLuck = recordOf(work, catalog());
        ++work.scenario.seed;
        QVERIFY(recordOf(work, catalog()) != withItsOwnLuck);
    }

    void aBestiaryReadsAsItDid()
    {
        const Game& game = gameOf(nethack367);
        const GameEdits edits = io::BestiaryFile::read(fixture("bestiary.csv"), game, {}).edits;
        QCOMPARE(lines(io::BestiaryFile::write(applyEdits(game, edits), u',', &edits)),
                 lines(fixture("bestiary.csv.record")));
    }

    void theSettingsMeanWhatTheyDid()
    {
        const QString path = QSettings().fileName();
        QDir().mkpath(QFileInfo(path).path());
        io::SafeFile::write(path, fixture("settings.conf"));
        QSettings().sync();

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
        QSettings().clear();
    }
};

const bool addedReleaseTest = addSuite<ReleaseTest>();

#include "release_test.moc"
