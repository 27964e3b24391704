#include "document/games/remembered_variants.h"
#include "io/safe_file.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/export/page_pictures.h"
#include "views/games/variant_actions.h"

#include <QComboBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

/// Rules as what-ifs, variants and the choice of games, in the real window.
class RulesTabTest : public QObject
{
    Q_OBJECT

    static int capOfDogs(Window& window)
    {
        window.settle();
        return window.results().overview->capOf(window.id("little dog")).last.level;
    }

    static QString titleOfMap(Window& window)
    {
        return PagePictures::of(ExhibitId::Map, window.window.currentPage(), window.document)
            .make()
            .title;
    }

    static QStringList games(Window& window)
    {
        const auto* box = window.find<QComboBox>("game");
        QStringList titles;
        for (int row = 0; row < box->count(); ++row) {
            titles << box->itemText(row);
        }
        return titles;
    }

private Q_SLOTS:
    void cleanup() { QSettings().remove("variants"); }

    void aDragOfARuleIsOneWhatIf()
    {
        Window window;
        window.chooseTab("inspectorTabs", "Rules");
        QVERIFY(!window.find<QPushButton>("saveVariant")->isEnabled());
        window.drag("cap_percent", {200, 250, 300});
        // Three times the large dog's base level of 6.
        QCOMPARE(capOfDogs(window), 18);
        QCOMPARE(
            window.document.uneditedResults()->overview->capOf(window.id("little dog")).last.level,
            9);
        QCOMPARE(window.undoSteps(), 1);
        QVERIFY(titleOfMap(window).contains("edited"));

        window.click("cap_percent_revert");
        QCOMPARE(capOfDogs(window), 9);
        QVERIFY(!titleOfMap(window).contains("edited"));
    }

    void eachGameOffersItsOwnRules()
    {
        Window window;
        window.chooseTab("inspectorTabs", "Rules");
        const auto offered = [&window](const QString& game) {
            window.choose("game", game);
            QStringList keys{"hp_per_level", "worth_die", "early_step_factor", "hp_ceiling"};
            keys.removeIf([&window](const QString& key) { return !window.shows(key); });
            return keys.join(' ');
        };
        QCOMPARE(offered("dNetHack"), "worth_die");
        QCOMPARE(offered("FIQHack"), "early_step_factor");
        QCOMPARE(offered("xNetHack"), "hp_per_level hp_ceiling");
    }

    void anUntamedDogOfSpliceHackGrowsOnEveryKill()
    {
        Window window(spliceHack);
        window.click("tame");
        const int level = window.monster().level;
        window.click("playOnce");
        QVERIFY(!window.monster().tame);
        QCOMPARE(window.monster().level, level + 1);
    }

    void aSavedVariantStandsAmongTheGames()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.grownups-variant");
        {
            Window window(nethack367);
            window.chooseTab("inspectorTabs", "Rules");
            window.type("cap_percent", "200");
            QVERIFY(window.find<QPushButton>("saveVariant")->isEnabled());
            VariantActions(window.document, &window.window).save("Long <b>Lives", path);
            QCOMPARE(capOfDogs(window), 12);
            QCOMPARE(window.find<QComboBox>("game")->currentText(), "Long <b>Lives");
            QVERIFY(!window.document.scenario().gameEdits().changesTheGame());
            QVERIFY(titleOfMap(window).contains("Long <b>Lives"));

            window.choose("game", "NetHack 3.6.7");
            QCOMPARE(capOfDogs(window), 9);
        }

        Window later;
        QCOMPARE(games(later).mid(games(later).size() - 2),
                 QStringList({"Your variants", "Long <b>Lives"}));
        later.choose("game", "Long");
        QCOMPARE(capOfDogs(later), 12);

        later.chooseTab("inspectorTabs", "Rules");
        later.click("removeVariant");
        QVERIFY(!games(later).contains("Long <b>Lives"));
        later.document.undoStack().undo();
        QCOMPARE(capOfDogs(later), 12);
        QCOMPARE(RememberedVariants::paths().value("Long <b>Lives"), path);

        // A newer version of the file leaves a what-if in the older one within reach.
        later.type("lowest_cap", "20");
        io::SafeFile::write(path, io::SafeFile::read(path).replace("200", "300"));
        VariantActions(later.document, &later.window).open(path);
        QCOMPARE(capOfDogs(later), 18);
        later.choose("game", "Long");
        QCOMPARE(capOfDogs(later), 20);
    }
};

const bool addedRulesTabTest = addSuite<RulesTabTest>();
#include "rules_tab_test.moc"
