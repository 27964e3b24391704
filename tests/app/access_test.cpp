#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/translations.h"
#include "views/lessons/presenting/class_screen.h"
#include "views/theme/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace grownups;
using namespace grownups::test;

/// The window by keyboard, by screen reader, and in each language.
class AccessTest : public QObject
{
    Q_OBJECT

    static QStringList everyWordOf(const QWidget& widget)
    {
        QStringList words;
        for (const char* property : {"text", "currentText", "placeholderText", "toolTip",
                                     "accessibleName", "accessibleDescription"}) {
            words << widget.property(property).toString();
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                words << tabs->tabText(tab);
            }
        }
        if (const auto* table = qobject_cast<const QTableView*>(&widget)) {
            words << table->model()->headerData(0, Qt::Horizontal).toString()
                  << table->model()->index(0, 1).data().toString();
        }
        return words;
    }

    static void fillMenusOf(const QWidget& window)
    {
        // Filling a menu replaces its submenus.
        const QList<QMenu*> menus = window.findChildren<QMenu*>();
        for (const QPointer<QMenu>& menu : QList<QPointer<QMenu>>(menus.begin(), menus.end())) {
            if (menu) {
                Q_EMIT menu->aboutToShow();
            }
        }
    }

private Q_SLOTS:
    void cleanup()
    {
        text::installTranslations();
        applyTheme();
        QSettings().clear();
    }

    void theSidePanelCanBeHidden()
    {
        Window window(nethack500, {1024, 700});
        window.press(Qt::Key_F9);
        QVERIFY(window.shows("game") && !window.shows("roster"));
        window.press(Qt::Key_F9);
        QVERIFY(window.shows("roster"));
    }

    void everyControlHasAName()
    {
        Window window(nethack500, {1280, 1600});
        window.click("victimsSection");
        window.click("placeSection");
        QCOMPARE(unnamedIn(window.window), QStringList());
        window.showSpeciesTab();
        for (const char* section : {"newbornSection", "statsSection", "attacksSection",
                                    "traitsSection", "appearanceSection"}) {
            window.click(section);
        }
        window.visitEveryTab([&] { QCOMPARE(unnamedIn(window.window), QStringList()); });
    }

    void chartsAndTheGraphAreReadAsTables()
    {
        Window window;
        window.trigger("Read as &Tables…");
        QStringList firstRows;
        for (const QTableView* table : window.window.findChildren<QTableView*>("shownTable")) {
            const QAbstractItemModel& model = *table->model();
            firstRows << model.index(0, 0).data().toString() + '|'
                             + model.index(0, 2).data().toString();
        }
        firstRows.sort();
        QCOMPARE(firstRows, (QStringList{"1|2", "2|16", "NetHack 5.0.0|9", "killer bee|1"}));
    }

    void theLanguageChangesWithoutARestart()
    {
        Window window;
        window.click("playOnce");
        window.trigger("Deutsch");
        QTRY_VERIFY(!window.label("outlook").startsWith("Becomes"));
        QVERIFY(window.label("outlook").contains("dog") && window.undoSteps() == 1);
        window.document.updateView([](ViewState& view) { view.page = PageId::Forecast; });
        QVERIFY(window.label("detail").contains(QRegularExpression("[0-9],[0-9][0-9]")));
        window.trigger("日本語");
        QTRY_VERIFY(window.label("answer").contains(QRegularExpression("\\p{Han}")));
    }

    void aNewLanguageReachesEveryWordAndKeepsTheWidgets()
    {
        const auto wordsEverywhere = [](Window& window) {
            QStringList words;
            window.visitEveryTab([&] {
                for (const QWidget* widget : window.window.findChildren<QWidget*>()) {
                    // Qt names the arrows of a tab bar only once.
                    if (widget->isVisible() && !widget->parent()->inherits("QTabBar")) {
                        words << everyWordOf(*widget);
                    }
                }
            });
            for (const InspectorTab tab : allOf<InspectorTab>()) {
                window.document.updateView([tab](ViewState& view) { view.inspectorTab = tab; });
                for (const QWidget* widget : window.window.findChildren<QWidget*>()) {
                    if (widget->isVisible() && !widget->parent()->inherits("QTabBar")) {
                        words << everyWordOf(*widget);
                    }
                }
            }
            fillMenusOf(window.window);
            for (const QAction* action : window.window.findChildren<QAction*>()) {
                words << action->text();
            }
            return QSet<QString>(words.begin(), words.end());
        };
        const auto openSections = [](Window& window) {
            window.click("victimsSection");
            window.click("placeSection");
            window.showSpeciesTab();
            for (const char* section : {"limitsSection", "newbornSection", "statsSection",
                                        "attacksSection", "traitsSection", "appearanceSection"}) {
                window.click(section);
            }
        };

        Window switched(nethack500, {1280, 2400});
        openSections(switched);
        wordsEverywhere(switched);
        switched.showSpeciesTab();
        const QPointer<QWidget> slider = switched.find<QSlider>("base_level");
        slider->setFocus();
        switched.trigger("Deutsch");
        switched.trigger("&Dunkel");
        QCoreApplication::processEvents();
        QVERIFY(slider && switched.window.focusWidget() == slider);
        const QSet<QString> after = wordsEverywhere(switched);
        // A heading that is the same in both might never have been translated.
        QVERIFY(!after.contains("From"));
        const QColor staircase = switched.plot("thresholds").lines.front().colour;
        QCOMPARE(staircase, QColor(0x82b1ff));

        Window bornGerman(nethack500, {1280, 2400});
        openSections(bornGerman);
        const QStringList left = (after - wordsEverywhere(bornGerman)).values();
        QVERIFY2(left.isEmpty(), qPrintable(left.join(" | ")));
    }

    void leavingAPresentationKeepsTheWidgetsAndTheFocus()
    {
        Window window;
        const QPointer<QWidget> search = window.find<QLineEdit>("search");
        QVERIFY(window.window.focusWidget() == search);
        const QList<int> columns = window.find<QSplitter>("stageAndPanel")->sizes();
        window.trigger("&Present");
        QTest::keyClick(&window.presenter()->classScreen(), Qt::Key_Escape);
        QTRY_VERIFY(window.window.isVisible());
        QVERIFY(search && window.window.focusWidget() == search);
        QCOMPARE(window.find<QSplitter>("stageAndPanel")->sizes(), columns);
        window.press(Qt::Key_PageDown);
        QVERIFY(window.results().game().id == nethack500);
    }

    void typingPastALimitIsRefusedAloudAndCutsNothing()
    {
        Window window;
        window.type("monster_name", QString(201, 'x'));
        QCOMPARE(window.label("monster_name_note"),
                 "That has 201 characters, and the most is 200.");
        window.type("monster_name", QString(200, 'x'));
        QCOMPARE(window.results().name.size(), 200U);
    }
};

const bool addedAccessTest = addSuite<AccessTest>();
#include "access_test.moc"
