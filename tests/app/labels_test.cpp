#include "document/scenario/user_actions.h"
#include "support/painted_words.h"
#include "support/suite.h"
#include "support/window.h"
#include "text/translations.h"

#include <QComboBox>
#include <QLabel>

using namespace grownups;
using namespace grownups::test;

class LabelsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { text::installTranslations(Language::English); }

    void noLabelIsCutOffOrOverlaps_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QSize>("size");
        for (const Language language : allOf<Language>()) {
            for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
                QTest::addRow("%s %d", wordOf(language).data(), size.width()) << language << size;
            }
        }
    }

    void noLabelIsCutOffOrOverlaps()
    {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        text::installTranslations(language);
        Window window(nethack500, size);
        QStringList faults;
        const auto look = [&] {
            window.settle();
            QCOMPARE(window.window.size(), size);
            for (const QString& fault : faultyLabelsIn(window.window)) {
                faults << QString(wordOf(window.document.view().page).data()) + ": " + fault;
            }
        };
        const auto lookAt = [&](const std::function<void(ViewState&)>& change) {
            window.document.updateView(change);
            look();
        };
        window.visitEveryTab(look);

        window.click("victimsSection");
        for (const VictimSource source :
             {VictimSource::List, VictimSource::Floor, VictimSource::Level}) {
            window.document.edit({}, [source](ScenarioEditor& editor) {
                editor.scenario().victims.source = source;
            });
            look();
            const auto* box = window.find<QComboBox>("victim_source");
            QCOMPARE(box->parentWidget()->height(), box->sizeHint().height());
        }

        // Again with a history and a what-if, which bring out the ghosts and the bar.
        UserActions(window.document).play(Repeat::TenTimes);
        UserActions(window.document).setBaseLevel(window.id("large dog"), 8);
        window.visitEveryTab(look);
        lookAt([](ViewState& view) {
            view.inspectorTab = InspectorTab::Species;
            view.comparedGame = hackEm;
            view.colouring = Colouring::Size;
        });
        lookAt([](ViewState& view) { view.showsWholeMap = true; });
        lookAt([](ViewState& view) {
            view.showsWholeMap = false;
            view.growthView = GrowthView::Cards;
        });

        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("\n")));
    }

    void theCheckFindsEachKindOfFault()
    {
        QWidget window;
        window.resize(300, 100);
        (new QLabel("too long for its room", &window))->setGeometry(0, 0, 40, 20);
        (new QLabel("under", &window))->setGeometry(0, 30, 100, 20);
        (new QLabel("over", &window))->setGeometry(10, 30, 100, 20);
        auto* box = new QComboBox(&window);
        box->addItem("WWWWWWWWWWWW");
        box->setGeometry(0, 60, 70, 24);
        window.show();
        const QStringList faults = faultyLabelsIn(window);
        QCOMPARE(faults.size(), 3);
        QCOMPARE(faults[0], "cut off: too long for its room");
        QCOMPARE(faults[1], "overlap: under / over");
        QVERIFY(faults[2].startsWith("elided: W"));
    }

    void theNotesOfAChartKeepClearOfEachOther()
    {
        Window window;
        for (const auto& [name, level] :
             {std::pair("dog", 40), {"dog", 20}, {"little dog", 26}, {"large dog", 0}}) {
            UserActions(window.document).setBaseLevel(window.id(name), level);
            window.settle();
            QCOMPARE(faultyLabelsIn(window.window).filter("overlap"), QStringList());
            UserActions(window.document).revertWhatIfs();
        }
    }
};

const bool addedLabelsTest = addSuite<LabelsTest>();
#include "labels_test.moc"
