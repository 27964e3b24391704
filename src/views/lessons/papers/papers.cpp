#include "views/lessons/papers/papers.h"

#include "io/input_error.h"
#include "text/fill.h"
#include "views/export/picture.h"
#include "views/lessons/papers/slide_printer.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScopeGuard>

namespace grownups {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

/// One slide as each worksheet has it.
using OnEachSheet = std::vector<std::shared_ptr<const PrintedSlide>>;

OnEachSheet printForSheets(SlidePrinter& printer, const WorksheetPlan& plan, std::size_t place,
                           int sheets, const std::function<void(int)>& reached)
{
    OnEachSheet all;
    std::map<WorksheetPlan::Setting, std::shared_ptr<const PrintedSlide>> known;
    for (int sheet = 0; sheet < sheets; ++sheet) {
        reached(sheet);
        const WorksheetPlan::Setting setting = plan.settingOf(sheet, place);
        std::shared_ptr<const PrintedSlide>& printed = known[setting];
        if (!printed) {
            printer.apply(setting);
            printed = std::make_shared<const PrintedSlide>(printer.print());
        }
        all.push_back(printed);
    }
    return all;
}

} // namespace

QPageLayout PaperOrder::layout() const
{
    constexpr double margin = 15;
    return {QPageSize(size == PaperSize::A4 ? QPageSize::A4 : QPageSize::Letter),
            kind == PaperKind::Slides ? QPageLayout::Landscape : QPageLayout::Portrait,
            QMarginsF(margin, margin, margin, margin), QPageLayout::Millimeter};
}

Papers::Papers(const Lesson& lesson, const PaperOrder& order, const GameCatalog& catalog,
               const Progress& progress)
    : m_order(order),
      m_title(lesson.title.empty() ? tr("Lesson") : text::toText(lesson.title).simplified())
{
    if (lesson.slides.empty()) {
        throw io::InputError(tr("There are no slides to print."));
    }
    // Paper is white, whatever the screen is.
    const QPalette usual = QApplication::palette();
    const auto restoreTheme = qScopeGuard([&usual] { QApplication::setPalette(usual); });
    if (Theme::current().dark) {
        applyTheme(ThemeChoice::Light);
    }
    if (order.kind == PaperKind::Worksheets) {
        writeWorksheets(lesson, catalog, progress);
    } else {
        writeSlides(lesson, catalog, progress);
    }
}

PaperText& Papers::beginText(const QString& header)
{
    const double points = m_order.kind == PaperKind::Slides ? 15 : 10.5;
    return *m_texts.emplace_back(std::make_unique<PaperText>(
        m_order.layout().paintRectPixels(screenDpi()).size(), points, header));
}

QSize Papers::pictureSize() const
{
    const QSize page = m_order.layout().paintRectPixels(screenDpi()).size();
    // A slide's picture is magnified to the page's width, to suit its larger type.
    const int width = m_order.kind == PaperKind::Slides ? page.width() * 7 / 10 : page.width();
    return {width, width * 38 / 100};
}

void Papers::writeSlides(const Lesson& lesson, const GameCatalog& catalog, const Progress& progress)
{
    const bool forPupils = m_order.kind == PaperKind::Handout;
    PaperText& paper = beginText(
        m_order.kind == PaperKind::Answers ? fill(tr("%1: answers and notes"), m_title) : m_title);
    if (m_order.kind != PaperKind::Slides && lesson.slides.front().kind != SlideKind::Title) {
        paper.addWords(m_title, PaperText::Style::Title);
    }
    SlidePrinter printer(catalog, pictureSize());
    bool followsHiddenPicture = false;
    for (int number = 1; const Slide& slide : lesson.slides) {
        checkIn(progress, (number - 1) / static_cast<double>(lesson.slides.size()));
        printer.turnTo(slide,
                       forPupils ? SlidePrinter::Answer::Hidden : SlidePrinter::Answer::Shown);
        // A question stays as it was asked, so that it is the same on every paper.
        if (!slide.asks()) {
            printer.runExperiment();
        }
        const PrintedSlide printed = printer.print();
        paper.keepTogether([&] { writeSlide(paper, slide, printed, number); },
                           m_order.kind == PaperKind::Slides || followsHiddenPicture);
        // The next slide may well show what this question hides.
        followsHiddenPicture = forPupils && slide.asks() && slide.kind == SlideKind::Picture
                               && slide.hidden == Hidden::Picture;
        ++number;
    }
}

void Papers::writeSlide(PaperText& paper, const Slide& slide, const PrintedSlide& printed,
                        int number) const
{
    using enum PaperText::Style;
    constexpr int linesToWriteOn = 3;
    const SlideWords& words = printed.words;
    if (slide.kind == SlideKind::Title && !slide.asks()) {
        paper.addWords(words.title.isEmpty() ? m_title : words.title, Title);
    } else {
        paper.addWords(number > 0 ? fill(tr("%1. %2"), number, words.title) : words.title, Heading);
    }
    paper.addWords(words.caption, Plain);
    paper.addWords(words.question, Plain);
    if (!printed.pictureSize.isEmpty()) {
        paper.addPicture(printed.picture, printed.pictureSize);
    }
    if (printed.table) {
        paper.addTable(*printed.table);
    }
    if (m_order.kind == PaperKind::Slides || m_order.kind == PaperKind::Answers) {
        paper.addWords(words.answer, Answer);
    } else if (slide.asks()) {
        paper.addLinesToWriteOn(linesToWriteOn);
    }
    if (m_order.kind == PaperKind::Answers && !words.notes.isEmpty()) {
        paper.addWords(
            fill(tr("Notes: %1"), words.notes.contains(u'\n') ? u'\n' + words.notes : words.notes),
            Note);
    }
}

void Papers::writeWorksheets(const Lesson& lesson, const GameCatalog& catalog,
                             const Progress& progress)
{
    using enum PaperText::Style;
    const int sheets = m_order.worksheets;
    const WorksheetPlan plan(lesson, sheets, catalog);
    if (plan.questions().empty()) {
        throw io::InputError(tr("Worksheets are made of questions, and no slide has one."));
    }

    // A sheet has the questions, and the slides of words alone that lead up to them.
    std::map<std::size_t, OnEachSheet> printed;
    SlidePrinter printer(catalog, pictureSize());
    const std::size_t end = plan.questions().back() + 1;
    for (std::size_t place = 0; place < end; ++place) {
        if (const Slide& slide = lesson.slides[place];
            slide.asks() || slide.kind == SlideKind::Text) {
            printer.turnTo(slide, SlidePrinter::Answer::Hidden);
            printed[place] = printForSheets(printer, plan, place, sheets, [&](int sheet) {
                checkIn(progress, (double(place) + double(sheet) / sheets) / double(end + 1));
            });
        }
    }

    const auto numberOf = [&plan](std::size_t place) {
        const auto found = std::ranges::find(plan.questions(), place);
        return found == plan.questions().end()
                   ? 0
                   : static_cast<int>(found - plan.questions().begin()) + 1;
    };
    const auto nameOf = [](int sheet) { return fill(tr("Worksheet %1"), sheet + 1); };
    for (int sheet = 0; sheet < sheets; ++sheet) {
        checkIn(progress, (double(end) + double(sheet) / sheets) / double(end + 1));
        PaperText& paper = beginText(fill(tr("%1: %2"), nameOf(sheet), m_title));
        paper.addWords(m_title, Title);
        paper.addWords(nameOf(sheet) + u"     "_s + tr("Name:") + u' ' + QString(40, u'_'), Plain);
        for (const auto& [place, onEach] : printed) {
            paper.keepTogether([&, at = place, &mine = *onEach[std::size_t(sheet)]] {
                writeSlide(paper, lesson.slides[at], mine, numberOf(at));
            });
        }
    }

    PaperText& key = beginText(fill(tr("%1: %2"), tr("Answer key"), m_title));
    key.addWords(tr("Answer key"), Title);
    for (int sheet = 0; sheet < sheets; ++sheet) {
        key.keepTogether([&] {
            key.addWords(nameOf(sheet), Heading);
            for (const std::size_t place : plan.questions()) {
                key.addWords(fill(tr("%1. %2"), numberOf(place),
                                  printed.at(place)[std::size_t(sheet)]->words.answer),
                             Plain);
            }
        });
    }
}

int Papers::pageCount() const
{
    return std::transform_reduce(m_texts.begin(), m_texts.end(), 0, std::plus(),
                                 std::mem_fn(&PaperText::pageCount));
}

void Papers::print(QPagedPaintDevice& device) const
{
    QPainter painter(&device);
    bool isSound = painter.isActive();
    for (bool isFirst = true; const std::unique_ptr<PaperText>& paper : m_texts) {
        for (int page = 0; isSound && page < paper->pageCount(); ++page) {
            isSound = std::exchange(isFirst, false) || device.newPage();
            paper->paintPage(painter, page);
        }
    }
    if (!isSound || !painter.end()) {
        throw io::InputError(tr("The pages could not be printed."));
    }
}

QByteArray Papers::toPdf() const
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(screenDpi());
    pdf.setPageLayout(m_order.layout());
    pdf.setTitle(m_title);
    print(pdf);
    return bytes.data();
}

} // namespace grownups
