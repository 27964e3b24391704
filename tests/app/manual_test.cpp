#include "io/safe_file.h"
#include "support/games.h"
#include "support/programs.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/manual/manual_browser.h"
#include "views/theme/theme.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace grownups;
using namespace grownups::test;

class ManualTest : public QObject
{
    Q_OBJECT

    static QFileInfoList filesIn(const QString& folder, const QString& pattern = "*")
    {
        return QDir(GROWNUPS_SOURCE_DIR "/" + folder).entryInfoList({pattern}, QDir::Files);
    }

    static QStringList documented(const QString& pattern)
    {
        const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
        QStringList found;
        for (const QFileInfo& page :
             filesIn("", "README.md") + filesIn("docs") + filesIn("resources/man")) {
            QFile file(page.filePath());
            if (file.open(QIODevice::ReadOnly | QIODevice::Text)) {
                const QString text = QString(file.readAll()).replace("\\-", "-");
                for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
                    found << match.captured(1);
                }
            }
        }
        found.removeDuplicates();
        return found;
    }

    static QList<QTextCharFormat> formatsIn(const QTextBrowser& browser)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = browser.document()->begin(); block.isValid();
             block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                formats << range.format;
            }
        }
        return formats;
    }

    static bool leadsSomewhere(const QUrl& link)
    {
        ManualBrowser target;
        target.setSource(link);
        return target.toPlainText().size() > 100
               && (!link.hasFragment()
                   || std::ranges::any_of(formatsIn(target), [&](const QTextCharFormat& format) {
                          return format.anchorNames().contains(link.fragment());
                      }));
    }

private Q_SLOTS:
    void whatIsNotModelledIsInTheManual()
    {
        const QString page =
            QString::fromUtf8(io::SafeFile::read(GROWNUPS_SOURCE_DIR "/docs/not-modelled.md"))
                .simplified();
        for (const GameId game : catalog().games()) {
            for (const GameNote& note : catalog()[game].notes->notModelled) {
                const QString words = QString::fromStdString(note.words.at("en"));
                QVERIFY2(page.contains(words), qPrintable(words));
            }
        }
    }

    void documentedCommandsAnswer_data()
    {
        QTest::addColumn<QString>("line");
        // A synopsis, with its brackets, is no command.
        const QStringList lines =
            documented(R"(^(?:    )?((?:grownups(?:-cli)?|\./run cli) (?!- )[^\[#\n]+)(?:#.*)?$)");
        QVERIFY(lines.size() >= 20);
        for (const QString& line : lines) {
            QTest::newRow(qPrintable(line)) << line;
        }
    }
    void documentedCommandsAnswer()
    {
        QFETCH(QString, line);
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("docs/examples"));
        std::filesystem::copy(GROWNUPS_SOURCE_DIR "/docs/examples",
                              folder.filePath("docs/examples").toStdString(),
                              std::filesystem::copy_options::recursive);
        QStringList words = QProcess::splitCommand(line.replace("./run cli", "grownups-cli"));
        const QString program = words.takeFirst();
        if (program == "grownups" && !words.contains("--export")) {
            words << "--export"
                  << "window.png";
        }
        const Exit exit = runProgram(program, words, folder.path());
        QCOMPARE(exit.error, "");
        QCOMPARE(exit.status, 0);
        QVERIFY(program == "grownups"
                    ? QFileInfo(folder.filePath(words[words.indexOf("--export") + 1])).size() > 1000
                    : !exit.output.isEmpty());
    }

#ifdef Q_OS_UNIX
    void theScriptHasTheDocumentedCommands()
    {
        const QString help = runProgram(GROWNUPS_SOURCE_DIR "/run", {"help"}).output + "\n  help ";
        const QStringList actions = documented(R"(\./run ([a-z]+))");
        QVERIFY(actions.size() >= 8);
        for (const QString& command : actions) {
            QVERIFY2(help.contains("\n  " + command + ' '), qPrintable(command));
        }
    }
#endif

    void everyLinkAndPictureIsThereOffline()
    {
        QCOMPARE(qsizetype(ManualBrowser::chapters().size()), filesIn("docs").size() + 1);
        int links = 0;
        QSet<QString> pictures;
        for (const auto& [url, title] : ManualBrowser::chapters()) {
            ManualBrowser browser;
            browser.setSource(url);
            for (const QTextCharFormat& format : formatsIn(browser)) {
                if (format.isImageFormat()) {
                    const QString name = format.toImageFormat().name();
                    const auto picture =
                        browser.loadResource(QTextDocument::ImageResource, name).value<QImage>();
                    QVERIFY2(!picture.isNull(), qPrintable(name));
                    pictures << QFileInfo(name).fileName();
                } else if (const QUrl link(format.anchorHref());
                           !link.isEmpty() && link.isRelative()) {
                    QVERIFY2(leadsSomewhere(url.resolved(link)),
                             qPrintable(title + ": " + link.toString()));
                    ++links;
                }
            }
        }
        QVERIFY(links >= 12);
        QCOMPARE(pictures.size(), filesIn("docs/images").size());
    }

    void anOpenPageFollowsTheTheme()
    {
        ManualBrowser browser;
        browser.setSource(ManualBrowser::chapters().front().url);
        applyTheme(ThemeChoice::Dark);
        const auto restore = qScopeGuard([] { applyTheme(); });
        QCoreApplication::processEvents();
        QCOMPARE(browser.document()->find("./run test").blockFormat().background().color(),
                 Theme::current().window);
    }

    void helpOpensAtThePageInUse()
    {
        const QStringList titles{"Getting started", "Forecasts", "Fights",  "Size",
                                 "Gremlins",        "Tables",    "Teaching"};
        for (int page = 0; page < titles.size(); ++page) {
            Window app;
            app.press(Qt::CTRL | Qt::Key(Qt::Key_1 + page));
            app.press(Qt::Key_F1);
            QVERIFY(app.find<ManualBrowser>("manual")->toPlainText().startsWith(titles[page]));
        }
    }

    void helpOpensTheManualAndSearchesAllOfIt()
    {
        Window app;
        app.press(Qt::Key_F1);
        auto* manual = app.find<ManualBrowser>("manual");
        QVERIFY(manual->toPlainText().startsWith("Getting started"));
        QCOMPARE(manual->horizontalScrollBar()->maximum(), 0);

        app.type("manualSearch", "source REVISION");
        QCOMPARE(manual->textCursor().selectedText(), "Source revision");
        QCOMPARE(app.find<QListWidget>("chapters")->currentItem()->text(), "What to trust");
        app.type("manualSearch", "xyzzy");
        QVERIFY(app.shows("notFound"));

        app.clickRow("chapters", 0);
        manual->setSource(QUrl("docs/teaching.md"));
        app.click("back");
        QCOMPARE(app.find<QListWidget>("chapters")->currentRow(), 0);
        manual->setSource(QUrl("docs/files.md#limits"));
        QVERIFY(manual->verticalScrollBar()->value() > 0);
        QCOMPARE(app.find<QListWidget>("chapters")->currentItem()->text(), "Saving and sharing");
    }
};

const bool addedManualTest = addSuite<ManualTest>();
#include "manual_test.moc"
