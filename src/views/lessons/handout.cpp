#include "views/lessons/handout.h"

#include "document/worker.h"
#include "text/fill.h"
#include "views/export/widget_painting.h"
#include "views/lessons/slide_document.h"
#include "views/pages/exhibit.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace grownups {

namespace {

/// Writes at the top of `room`, and takes that much from it.
void write(QPainter& painter, QRect& room, const QString& words, const QFont& font)
{
    if (words.isEmpty()) {
        return;
    }
    QRect used;
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(room, Qt::TextWordWrap, words, &used);
    room.setTop(used.bottom() + 8);
}

void paintExhibit(QPainter& painter, const QRect& room, ExhibitId exhibit, Document& document)
{
    const std::unique_ptr<QWidget> view(exhibitOf(exhibit).make(document, Venue::Slide).widget);
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(room.size());
    view->show();
    document.requireValues();
    painter.save();
    painter.translate(room.topLeft());
    paintWidget(painter, *view);
    painter.restore();
}

void paintSlide(QPainter& painter, QRect room, const Slide& slide, const QString& heading,
                const GameCatalog& catalog, Handout::Answers answers)
{
    constexpr int linePitch = 34;
    const std::unique_ptr<Document> document = documentFor(slide, catalog);
    // Filling in the words once starts the forecast, if they have any of its figures.
    withFigures(slide.title + slide.caption + slide.question + slide.answer + slide.notes,
                *document);
    finishWork(*document);
    const QFont font = scaled(QApplication::font(), 1.15);
    const bool shown = answers == Handout::Answers::Shown;
    write(painter, room, heading + u' ' + withFigures(slide.title, *document),
          scaled(font, 1.3, QFont::Bold));
    write(painter, room, withFigures(slide.caption, *document), font);
    write(painter, room, withFigures(slide.question, *document), font);
    if (shown) {
        write(painter, room, withFigures(slide.answer, *document), scaled(font, 1, QFont::Bold));
        if (!slide.notes.empty()) {
            write(painter, room,
                  text::fill(Handout::tr("Notes: %1"), withFigures(slide.notes, *document)),
                  scaled(font, 0.85));
        }
    }
    if (!shown && !slide.question.empty()) {
        for (int y = room.top() + linePitch; y < room.bottom(); y += linePitch) {
            painter.fillRect(QRectF(room.left(), y, room.width(), 0.6), Qt::gray);
        }
    } else if (room.height() > 3 * linePitch) {
        paintExhibit(painter, room, slide.exhibit, *document);
    }
}

struct Entry {
    const Slide* slide;
    QString heading;
};
using HandoutPage = std::vector<Entry>;

/// On a worksheet the questions have pages of their own, since another slide's chart may answer
/// them.
std::vector<HandoutPage> pagesOf(const Slides& slides, Handout::Answers answers)
{
    std::vector<HandoutPage> questions;
    std::vector<HandoutPage> others;
    int asked = 0;
    int told = 0;
    for (const Slide& slide : slides) {
        const bool asks = !slide.question.empty();
        std::vector<HandoutPage>& pages =
            asks && answers == Handout::Answers::Hidden ? questions : others;
        if (pages.empty() || pages.back().size() == 2) {
            pages.emplace_back();
        }
        pages.back().push_back({&slide, asks ? text::fill(Handout::tr("Question %1:"), ++asked)
                                             : text::fill(Handout::tr("%1."), ++told)});
    }
    questions.insert(questions.end(), others.begin(), others.end());
    return questions;
}

} // namespace

QByteArray Handout::pdfOf(const QString& title, const Slides& slides, const GameCatalog& catalog,
                          Answers answers)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(screenDpi());
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    pdf.setTitle(title);
    QPainter painter(&pdf);
    const QFontMetrics metrics(QApplication::font());
    const int line = metrics.height();
    const QRect header(0, 0, pdf.width(), line);
    const int half = (pdf.height() - 2 * line) / 2;
    const std::vector<HandoutPage> pages = pagesOf(slides, answers);
    for (int number = 1; const HandoutPage& page : pages) {
        if (number > 1) {
            pdf.newPage();
        }
        painter.setFont(QApplication::font());
        painter.setPen(Qt::darkGray);
        painter.drawText(header, Qt::AlignLeft,
                         metrics.elidedText(title, Qt::ElideRight, pdf.width() / 3));
        painter.drawText(header, Qt::AlignRight,
                         text::fill(tr("%1 / %2"), number++, static_cast<int>(pages.size())));
        if (answers == Answers::Hidden && !page.front().slide->question.empty()) {
            painter.drawText(header.adjusted(pdf.width() * 2 / 5, 0, 0, 0), Qt::AlignLeft,
                             tr("Name:") + u' ' + QString(36, u'_'));
        }
        for (int top = 2 * line; const Entry& entry : page) {
            paintSlide(painter, {0, top, pdf.width(), half - line}, *entry.slide, entry.heading,
                       catalog, answers);
            top += half;
        }
    }
    painter.end();
    return bytes.data();
}

} // namespace grownups
