#include "io/text_decoding.h"
#include "support/errors.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace grownups;
using namespace grownups::test;
using io::DecodedText;

class TextDecodingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void englishWithOneAccentStaysUtf8()
    {
        const QString words = "The kitten bites the newt. Zoë eats the corpse of the newt.";
        const DecodedText read = DecodedText::of(words.toUtf8());
        QCOMPARE(read.text, words);
        QVERIFY(!read.mayMisread(read.text));
    }

    void utf16NeedsNoMark()
    {
        for (const auto order : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(io::decodeText(QStringEncoder(order)(u"name,ac\r\nnewt,3\r")),
                     "name,ac\nnewt,3\n");
        }
    }

    void onlyLettersBeyondAsciiAreInDoubt()
    {
        const DecodedText read = DecodedText::of("name,base_level\ncaf\xe9 imp,1\n");
        QVERIFY(read.text.contains("café imp"));
        QVERIFY(read.mayMisread(u"café imp") && !read.mayMisread(u"imp"));
    }

    void anEncodingCanBeChosen()
    {
        QCOMPARE(DecodedText::of("\x8e\x71\x8c\xa2", "Shift_JIS").text, "子犬");
        const DecodedText broken = DecodedText::of("caf\xe9!", "utf-8");
        QVERIFY(broken.mayMisread(broken.text));
        QVERIFY(errorOf([] { DecodedText::of("a", "runes"); }).contains("\"runes\" is not"));
    }
};

const bool addedTextDecodingTest = addSuite<TextDecodingTest>();
#include "text_decoding_test.moc"
