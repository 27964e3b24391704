#include "core/gremlins/gremlin_rules.h"
#include "core/lessons/lesson.h"
#include "core/scenario/view_state.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/safe_file.h"
#include "support/programs.h"
#include "support/suite.h"
#include "text/tables/table_formats.h"
#include "text/translations.h"
#include "views/lessons/papers/papers.h"
#include "views/theme/theme.h"

#include <QDir>
#include <QTemporaryDir>

using namespace grownups;
using namespace grownups::test;

class InstallTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_prefix;

    QString installed(const QString& path) const { return m_prefix.filePath(path); }

    /// What Tab offers after these words, which are split as Bash splits them.
    QStringList completions(const QStringList& words) const
    {
        const QString script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _grownups "$1"; printf '%s\n' "${COMPREPLY[@]}")";
        const QString file = installed("share/bash-completion/completions/" + words.front());
        const Exit exit =
            runProgram("bash", QStringList{"-c", script, file} + words, GROWNUPS_SOURCE_DIR);
        return (exit.output + exit.error).split('\n', Qt::SkipEmptyParts);
    }

    template <class E>
    bool offersAll(const QStringList& words) const
    {
        return std::ranges::is_permutation(completions(words + QStringList("")),
                                           io::Arguments::choices<E>());
    }

private Q_SLOTS:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("The desktop files and their validators are those of Linux");
#endif
        const Exit exit = runProgram(
            GROWNUPS_CMAKE, {"--install", GROWNUPS_BUILD_DIR, "--prefix", m_prefix.path()});
        QVERIFY2(exit.status == 0, qPrintable(exit.error));
    }

    void desktopFilesPassTheirValidators_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("desktop") << QStringList{
            "desktop-file-validate", installed("share/applications/app.grownups.explorer.desktop")};
        QTest::newRow("AppStream")
            << QStringList{"appstreamcli", "validate-tree", "--no-net", m_prefix.path()};
    }
    void desktopFilesPassTheirValidators()
    {
        QFETCH(QStringList, command);
        if (isMissing(command.front())) {
            QSKIP("The validator is not installed");
        }
        const Exit exit = runProgram(command.front(), command.mid(1));
        QVERIFY2(exit.status == 0, qPrintable(exit.output + exit.error));
    }

    void theFileTypeIsRegistered()
    {
        if (isMissing("update-mime-database")) {
            QSKIP("The validator is not installed");
        }
        // It exits with 0 even for a file that it cannot read.
        runProgram("update-mime-database", {installed("share/mime")});
        QVERIFY(io::SafeFile::read(installed("share/mime/globs2"))
                    .contains(":application/x-grownups:*.grownups\n"));
        QVERIFY(io::SafeFile::read(installed("share/applications/app.grownups.explorer.desktop"))
                    .contains("MimeType=application/x-grownups;"));
    }

    void theCatalogueHasThisVersion()
    {
        QVERIFY(io::SafeFile::read(installed("share/metainfo/app.grownups.explorer.metainfo.xml"))
                    .contains("<release version=\"" GROWNUPS_VERSION "\""));
    }

    void manualPagesNameEveryCommandOptionAndGame()
    {
        if (isMissing("groff")) {
            QSKIP("groff is not installed");
        }
        const QStringList commands = completions({"grownups-cli", ""});
        QCOMPARE(commands.size(), 14);
        QStringList words = commands;
        for (const QString& command : commands) {
            words << completions({"grownups-cli", command, "--"});
        }
        const QMap<QString, QStringList> wanted{{"grownups-cli", words},
                                                {"grownups", completions({"grownups", "--"})}};
        for (const auto& [program, terms] : wanted.asKeyValueRange()) {
            const Exit page = runProgram(
                "sh", {"-c", "gzip -dc \"$0\" | groff -man -ww -Tascii -P-cbou -rHY=0 -rLL=999n",
                       installed("share/man/man6/" + program + ".6.gz")});
            QCOMPARE(page.error, "");
            QVERIFY(terms.size() >= 12);
            for (const QString& term : terms) {
                QVERIFY2(page.output.contains(QRegularExpression(' ' + term + "[ ,.\n]")),
                         qPrintable(term));
            }
            QVERIFY(page.output.contains(io::Arguments::keysOf(io::builtInGames().games())));
        }
    }

    void completionKnowsSpecies_data()
    {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QStringList>("offered");
        const auto row = [](const QString& words, const QStringList& offered) {
            QTest::newRow(qPrintable(words)) << words.split('|') << offered;
        };
        row("grownups-cli|show|little", {"little\\ dog"});
        row("grownups-cli|show|LITTLE\\ d", {"little\\ dog"});
        row("grownups-cli|step|\"little d", {"little dog"});
        row("grownups|--monster|kitt", {"kitten"});
        row("grownups-cli|show|graz", {});
        row("grownups-cli|--game|hackem|show|graz", {"Graz\\'zt"});
        row("grownups-cli|show|--game|=|hackem|graz", {"Graz\\'zt"});
        row("grownups-cli|show|--bestiary|docs/examples/otters.csv|ott", {"otter", "otter\\ pup"});
        row("grownups-cli|forecast|dog|--victims|newt,jack", {"newt,jackal"});
        row("grownups-cli|track|--born|3,2|kitt", {"kitten"});
        row("grownups-cli|show|--bestiary|docs/examples/marsh|--replace|kitt", {});
        row("grownups-cli|show|--bestiary|docs/examples/otters.csv|--replace|otter\\ p",
            {"otter\\ pup"});
        row("grownups-cli|show|--rule|hp_ceiling|=|n", {});
        row("grownups-cli|show|--rule|cap_percent|=|200|kitt", {"kitten"});
        row("grownups-cli|track|--saw|kill|=|jacka", {"jackal"});
        row("grownups-cli|forecast|--pet|kitt", {"kitten"});
        row("grownups-cli|show|--level|", {});
        row("grownups-cli|show|dog|kitt", {});
        row("grownups-cli|forecast|--victims|newt|:|1,jack", {"1,jackal"});
        row("grownups-cli|gremlin|--game|fiqhack|--species|grem", {"gremlin"});
        row("grownups-cli|step|dog|--po", {"--potion"});
    }
    void completionKnowsSpecies()
    {
        QFETCH(QStringList, words);
        QFETCH(QStringList, offered);
        QCOMPARE(completions(words), offered);
    }

    void completionKnowsEveryChoice()
    {
        QCOMPARE(completions({"grownups", "--game", ""}).join(", "),
                 io::Arguments::keysOf(io::builtInGames().games()));
        QVERIFY(offersAll<PageId>({"grownups", "--page"}));
        QVERIFY(offersAll<ThemeChoice>({"grownups", "--theme"}));
        QVERIFY(offersAll<PaperSize>({"grownups", "--paper"}));
        QCOMPARE(completions({"grownups-cli", "gremlin", ""}).join(' '),
                 "divide light theft colony");
        QVERIFY(offersAll<Language>({"grownups", "--language"}));
        QCOMPARE(completions({"grownups-cli", "table", ""}), io::Arguments::choices<TableKind>()
                                                                 << "fights");
        QVERIFY(offersAll<PolymorphSource>({"grownups-cli", "polymorph", "--source"}));
        QVERIFY(offersAll<TableFormat>({"grownups-cli", "table", "caps", "--format"}));
        QVERIFY(offersAll<Skill>({"grownups-cli", "show", "--beast-mastery"}));
        QVERIFY(offersAll<Sex>({"grownups-cli", "show", "--sex"}));
        QVERIFY(offersAll<LightSource>({"grownups-cli", "gremlin", "light", "--source"}));
        QVERIFY(offersAll<Intrinsic>({"grownups-cli", "gremlin", "theft", "--has"}));
        QStringList parts =
            io::Arguments::choices<ExhibitId>() + io::Arguments::choices<PaperKind>();
        parts << "page"
              << "chart1"
              << "chart2";
        QVERIFY(std::ranges::is_permutation(completions({"grownups", "--part", ""}), parts));
    }
};

const bool addedInstallTest = addSuite<InstallTest>();
#include "install_test.moc"
