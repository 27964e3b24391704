#include "io/safe_file.h"
#include "support/errors.h"
#include "support/suite.h"
#include "support/window.h"
#include "views/export/picture.h"
#include "views/export/picture_dialog.h"

#include <QPainter>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace grownups;
using namespace grownups::test;

class PictureTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aPictureThatCannotBeMadeLeavesTheOldFileWhole()
    {
        const QString path = m_folder.filePath("old.png");
        io::SafeFile::write(path, "old");
        const Picture endless{"Chain", {4'000'000, 100}, [](QPainter&) {}};
        QVERIFY(errorOf([&] { endless.save(path); }).contains("32767 a side"));
        QCOMPARE(io::SafeFile::read(path), "old");
    }

    void enterInTheDialogSaves()
    {
        Window app;
        app.trigger("Export a &Picture…");
        app.settle();
        const auto buttons = app.window.findChild<PictureDialog*>()->findChildren<QPushButton*>();
        QCOMPARE(buttons.size(), 3);
        for (const QPushButton* button : buttons) {
            QCOMPARE(button->isDefault(), button->text().contains("Save"));
        }
    }

    void anSvgIsValidWhateverItsWords()
    {
        const QString words = "Tom & Rex\x1b[31m\b";
        const QString path = m_folder.filePath("rex.svg");
        Picture{words,
                {200, 50},
                [&](QPainter& painter) {
                    painter.setFont(QApplication::font());
                    painter.drawText(5, 20, words);
                }}
            .save(path);
        QXmlStreamReader xml(io::SafeFile::read(path));
        QStringList texts;
        while (xml.readNext() != QXmlStreamReader::Invalid && !xml.atEnd()) {
            if (xml.isStartElement() && xml.name() == u"text") {
                QVERIFY(xml.attributes().value("font-family").endsWith(u", sans-serif"));
            }
            if (xml.isStartElement() && (xml.name() == u"title" || xml.name() == u"text")) {
                texts << xml.readElementText();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(texts, QStringList(2, "Tom & Rex\ufffd[31m\ufffd"));
    }
};

const bool addedPictureTest = addSuite<PictureTest>();
#include "picture_test.moc"
