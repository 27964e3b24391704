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
        return io::SafeFile::read(GROWNUPS_SOURCE_DIR "/tests/data/releases/0.1.0/" + name);
    }

    static io::SavedWork opened(const QString& name)
    {
        return name.endsWith(".code") ? io::ShareCode::read(fixture(name), catalog())
                                      : io::ScenarioFile::read(fixture(name), catalog());
    }

    /// That release knew FIQHack and the dNetHacks only by some of their gremlins' rules. Their
    /// healing, their thefts and FIQHack's camera have been corrected since, so the lines on their
    /// gremlins have a test of their own.
    static QString withoutCorrectedGremlins(QString record)
    {
        static const QRegularExpression gremlins(
            "colony of gremlin in (FIQ|(not)*dNet)Hack:(.*\n){5}");
        return record.remove(gremlins);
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
        const QStringList now = lines(recordOf(
            io::ScenarioFile::read(fixture("lesson.grownups"), withOldHealing), withOldHealing));
        const QStringList then = lines(fixture("lesson.grownups.record"));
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
