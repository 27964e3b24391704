#include "support/suite.h"
#include "text/lessons/live_words.h"

#include <cmath>

using namespace grownups;
using namespace grownups::test;
using text::LiveWords;

class LiveWordsTest : public QObject
{
    Q_OBJECT

    static LiveWords::Filled filled(const QString& source)
    {
        const QHash<QString, text::FigureValue> figures{{"one", {"1", 1}},
                                                        {"six", {"6", 6}},
                                                        {"third", {"1/3", 1.0 / 3}},
                                                        {"name", {"{six}", std::nullopt}},
                                                        {"late", {"…", std::nan("")}}};
        return LiveWords::fillIn(source, [&](const QString& name) {
            return figures.contains(name) ? std::optional(figures[name]) : std::nullopt;
        });
    }

private Q_SLOTS:
    void bracesAreFilled_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* source, const char* words) {
            QTest::newRow(source) << source << words;
        };
        row("{third} of {six}", "1/3 of 6");
        row("{name}", "{six}");
        row("{one + 2 * six - 1}", "12");
        row("{six / 4} {third * 2} {third * 3} {1000 * six}", "1.5 0.67 1 6,000");
        row("{one: side|sides} {six: side|sides} {six - six: is|are}", "side sides are");
        row("{if six > 5}a{else}b{end}{if six >= 7}c{else}d{end}", "ad");
        row("{if 3 * third = one}a{end}{if six != 6}b{end}{if six <= 6}c{end}{if six < 6}d{end}",
            "ac");
        row("{if one = 2}{if six = 6}a{else}b{end}{else}{if six = 6}c{else}d{end}{end}", "c");
        row("{if late > 1}a{else}b{end} {late + 1}", "… …");
    }

    void bracesAreFilled()
    {
        QFETCH(QString, source);
        QTEST(filled(source).words, "words");
        QCOMPARE(filled(source).faults, QStringList());
    }

    void otherBracesStayAndAreNamed()
    {
        for (const QString source :
             {"{1, 2, 3}", "{7}", "{}", "{end}", "{else}", "{six +}", "{six six}", "{if six}"}) {
            QCOMPARE(filled(source).words, source);
            QCOMPARE(filled(source).faults, QStringList(source + " is not understood."));
        }
        QCOMPARE(filled("{seven + 1}").faults, QStringList("No figure is called {seven}."));
        QCOMPARE(filled("{name * 2}").faults, QStringList("{name} is words, not a number."));
        QCOMPARE(filled("{if six = 6}a").faults, QStringList("A condition has no {end}."));
    }
};

const bool addedLiveWordsTest = addSuite<LiveWordsTest>();
#include "live_words_test.moc"
