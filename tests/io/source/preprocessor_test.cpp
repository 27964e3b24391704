#include "io/source/c_expression.h"
#include "io/source/preprocessor.h"
#include "support/errors.h"
#include "support/suite.h"

using namespace grownups;
using namespace grownups::test;

class PreprocessorTest : public QObject
{
    Q_OBJECT

    using Files = std::map<QString, QByteArray>;

    /// Its tokens with spaces between them, and then the lines of its findings.
    static QString expanded(const QByteArray& code, Files others = {})
    {
        others["src/a.c"] = code;
        io::SourceTree tree = io::SourceTree::of(others);
        const io::Preprocessor result(
            tree, "src/a.c", [](const io::Macro&) { return false; }, neverStop);
        QStringList words;
        for (const io::CToken& token : result.tokens()) {
            words << token.text.toString();
        }
        for (const text::Finding& finding : result.findingsIn({"src/a.c"})) {
            words << QString("<%1%2>").arg(finding.place.line).arg(finding.isError ? "!" : "");
        }
        return words.join(' ');
    }

    static std::optional<qint64> evaluated(const QString& expression)
    {
        io::CLexer lexer(expression, 0);
        std::vector<io::CToken> tokens;
        while (const auto token = lexer.next()) {
            tokens.push_back(*token);
        }
        return io::valueOfExpression(tokens, [](QStringView name) {
            return name == u"TEN" ? std::optional<qint64>(10) : std::nullopt;
        });
    }

private Q_SLOTS:
    void itExpandsAsACompilerDoes_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const char* code, const char* result) {
            QTest::newRow(name) << QByteArray(code) << QString(result);
        };
        row("comments", "a /* b\n#if 0 */ c // d \\\n e\n\"/* f */\"", "a c \"/* f */\"");
        row("branches", "#define N 2\n#if N == 1\na\n#elif N == 2\nb\n#elif 1\nc\n#else\nd\n#endif",
            "b");
        row("nested in a dead branch", "#if 0\n#if 1\na\n#else\nb\n#endif\nisn't\n#else\nc\n#endif",
            "c");
        row("defined",
            "#define X\n#if defined X && !defined(Y) && !UNKNOWN\na\n#endif\n#undef X\n#ifndef "
            "X\nb\n#endif",
            "a b");
        row("arguments", "#define PICK(x, y) y x\n#define ONE 1\nPICK((a, b), ONE) PICK",
            "1 ( a , b ) PICK");
        row("a bracket after a space", "#define P (x)\nP", "( x )");
        row("itself", "#define A B + A\n#define B A\nA", "A + A");
        row("a call made by a call", "#define F(x) x * G\n#define G(x) F(x)\nF(2)(9)", "2 * 9 * G");
        row("pasting and quoting", "#define J(a, b) a##b #a\n#define xy 7\nJ(x, y) J(, z)",
            "7 \"x\" z \"\"");
        row("any number", "#define V(...) f(0, ##__VA_ARGS__)\nV() V(1, 2)",
            "f ( 0 ) f ( 0 , 1 , 2 )");
        row("a condition in a call", "#define I(x) x\nI(a\n#if 0\nb\n#endif\n)", "a");
        row("defined within a macro", "#define X 0\n#define HAS defined(X)\n#if HAS\na\n#endif",
            "a");
        row("a comment that runs on", "a\n/* b\nLVL(1) /* c */ d", "a d <2>");
        row("continued", "#define L 1 \\\n 2\nL", "1 2");
        row("faults",
            "#endif\n#if +\n#endif\n#error no\n#include \"gone.h\"\n#include <stdio.h>\n#if 1\n",
            "<1!> <2> <4> <5> <7!>");
        row("an open comment", "a\n/* b", "a <2!>");
    }
    void itExpandsAsACompilerDoes()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, result);
        QCOMPARE(expanded(code), result);
    }

    void theNearestHeaderIsMeant()
    {
        QCOMPARE(expanded("#include \"h.h\"\n#include \"h.h\"\n#include <time.h>\nWHERE",
                          {{"include/config.h", "#define WHERE here"},
                           {"sys/port/config.h", "#define WHERE there"},
                           {"sys/port/time.h", "port"},
                           {"include/h.h", "#pragma once\nheader"}}),
                 "header here");
    }

    void expressionsHaveTheirValueInC()
    {
        QCOMPARE(evaluated("1 + 2 * 3 - 7 / 2"), 4);
        QCOMPARE(evaluated("-(TEN % 4) << 2 | 1"), -7);
        QCOMPARE(evaluated("0x10UL + 010 + 'a'"), 121);
        QCOMPARE(evaluated("TEN > 9 && !0 ? (int) (TEN * .75) : 1"), 7);
        for (const QString& faulty : QStringList{"1 / 0", "1 +", "(1", "NINE", "1 2", "1 << 99",
                                                 QString(99, '(') + '1' + QString(99, ')')}) {
            QVERIFY2(!evaluated(faulty), qPrintable(faulty));
        }
    }

    void limitsAreRefused()
    {
        const auto refusalOf = [](const QByteArray& code, const Files& others = {}) {
            return errorOf([&] { expanded(code, others); });
        };
        QByteArray bomb = "#define M0\n";
        Files doubling{{"src/h0.h", ""}};
        for (int step = 1; step < 30; ++step) {
            bomb += QString("#define M%1 M%2 M%2\n").arg(step).arg(step - 1).toUtf8();
            doubling[QString("src/h%1.h").arg(step)] =
                QString("#include \"h%1.h\"\n").arg(step - 1).toUtf8().repeated(2);
        }
        QVERIFY(refusalOf(bomb + "M29").startsWith("src/a.c:31: with its macros, it grows"));
        QVERIFY(refusalOf("#define LONG " + QByteArray(500'000, 'a')
                          + QByteArray("\nLONG").repeated(200))
                    .contains("it grows"));
        QVERIFY(refusalOf("#include \"a.c\"").contains("nested more than 32 deep"));
        QVERIFY(refusalOf("#include \"h29.h\"", doubling).contains("more than 2000 files"));
        QVERIFY(refusalOf("#define I(x) x\n" + QByteArray("I(").repeated(99) + QByteArray(99, ')'))
                    .contains("nested more than 64 deep"));
        QVERIFY(refusalOf(QByteArray("#if 1\n").repeated(99)).contains("#if is nested"));
        QVERIFY(refusalOf("#define I(x) x\nI(").contains("never closed"));
    }
};

const bool addedPreprocessorTest = addSuite<PreprocessorTest>();
#include "preprocessor_test.moc"
