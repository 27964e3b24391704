#include "views/lessons/handout.h"

#include "document/worker.h"
#include "text/fill.h"
#include "views/export/page_pictures.h"
#include "views/lessons/exhibits.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>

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

void paintExhibit(QPainter& painter, const QRect& room, Exhibit exhibit, Document& document)
{
    const std::unique_ptr<QWidget> view(makeExhibit(exhibit, document));
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(room.size());
    view->show();
    finishWork({view.get(), &document});
    painter.save();
    painter.translate(room.topLeft());
    PagePictures::paintWidget(painter, *view);
    painter.restore();
}

void paintSlide(QPainter& painter, QRect room, const Slide& slide, int number,
                const Catalog& catalog, Handout::Answers answers)
{
    constexpr int linePitch = 34;
    const std::unique_ptr<Document> document = documentFor(slide, catalog);
    const QFont font = scaled(QApplication::font(), 1.15);
    const bool shown = answers == Handout::Answers::Shown;
    write(painter, room,
          text::fill(Handout::tr("%1. %2"), number, withFigures(slide.title, *document)),
          scaled(font, 1.3, QFont::Bold));
    write(painter, room, withFigures(slide.caption, *document), font);
    write(painter, room, withFigures(slide.question, *document), font);
    if (shown) {
        write(painter, room, withFigures(slide.answer, *document), scaled(font, 1, QFont::Bold));
        write(painter, room, withFigures(slide.notes, *document), scaled(font, 0.85));
    }
    if (!shown && !slide.question.empty()) {
        for (int y = room.top() + linePitch; y < room.bottom(); y += linePitch) {
            painter.fillRect(QRectF(room.left(), y, room.width(), 0.6), Qt::gray);
        }
    } else if (room.height() > 3 * linePitch) {
        paintExhibit(painter, room, slide.exhibit, *document);
    }
}

} // namespace

QByteArray Handout::pdfOf(const Slides& slides, const Catalog& catalog, Answers answers)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch()));
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    const int half = pdf.height() / 2;
    // On a worksheet the questions come first, since a later slide's chart may answer them.
    Slides ordered = slides;
    if (answers == Answers::Hidden) {
        std::ranges::stable_partition(ordered,
                                      [](const Slide& slide) { return !slide.question.empty(); });
    }
    for (int index = 0; const Slide& slide : ordered) {
        if (index > 0 && index % 2 == 0) {
            pdf.newPage();
        }
        paintSlide(painter, {0, index % 2 * half, pdf.width(), half - 20}, slide,
                   static_cast<int>(std::ranges::find(slides, slide) - slides.begin()) + 1, catalog,
                   answers);
        ++index;
    }
    painter.end();
    return bytes.data();
}

} // namespace grownups
