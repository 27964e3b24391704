#include "io/safe_file.h"
#include "support/games.h"
#include "support/suite.h"
#include "text/fill.h"
#include "text/species/word_list.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class WordListTest : public QObject
{
    Q_OBJECT

    template <class Known>
    static void requireListed()
    {
        for (const Known word : allOf<Known>()) {
            QVERIFY2(text::WordList::of<Known>().contains(text::keyOf(word)), wordOf(word).data());
        }
    }

private Q_SLOTS:
    void cleanup() { text::installTranslations(); }

    void everyRowHasALabelInEveryLanguage()
    {
        const QByteArrayList rows = io::SafeFile::read(":/vocabulary.tsv").trimmed().split('\n');
        QCOMPARE(rows.front(), "kind\tword\ten\tde\tja");
        for (const QByteArray& row : rows) {
            QVERIFY2(row.count('\t') == 1 + enumCount<Language> && !row.split('\t').contains(""),
                     row);
        }
        QCOMPARE(text::label(Word(Trait::Phases)), "walks through walls");
        text::installTranslations(Language::German);
        QCOMPARE(text::label(Word(Trait::Flies)), "fliegt");
    }

    void everyWordOfARuleOrAGameIsListed()
    {
        requireListed<AttackKind>();
        requireListed<Damage>();
        requireListed<Resistance>();
        requireListed<Trait>();
        for (const GameId game : catalog().games()) {
            for (const Species& species : gameOf(game).bestiary.all()) {
                for (const QString& word : text::keysOf(species.traits)) {
                    QVERIFY2(text::WordList::of<Trait>().contains(word), qPrintable(word));
                }
                for (const Attack& attack : species.attacks) {
                    QVERIFY(
                        text::WordList::of<Damage>().contains(text::toText(attack.damage.text())));
                }
            }
        }
    }
};

const bool addedWordListTest = addSuite<WordListTest>();
#include "word_list_test.moc"
