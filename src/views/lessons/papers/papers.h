#pragma once

#include "core/lessons/lesson.h"
#include "core/progress.h"
#include "views/lessons/papers/paper_text.h"

#include <QCoreApplication>
#include <QPageLayout>

class QPagedPaintDevice;

namespace grownups {

struct PrintedSlide;

enum class PaperKind : std::uint8_t { Slides, Handout, Answers, Worksheets };
template <>
inline constexpr auto enumWords<PaperKind> =
    std::to_array<std::string_view>({"slides", "handout", "answers", "worksheets"});

enum class PaperSize : std::uint8_t { A4, Letter };
template <>
inline constexpr auto enumWords<PaperSize> = std::to_array<std::string_view>({"a4", "letter"});

struct PaperOrder {
    PaperKind kind = PaperKind::Slides;
    PaperSize size = PaperSize::A4;
    int worksheets = 30;

    QPageLayout layout() const;
};

/// A lesson on paper, laid out and ready for any device.
class Papers
{
    Q_DECLARE_TR_FUNCTIONS(Papers)

public:
    /// Throws InputError if the lesson has nothing for this kind of paper, and WorkCancelled.
    Papers(const Lesson& lesson, const PaperOrder& order, const GameCatalog& catalog,
           const Progress& progress = neverStop);

    int pageCount() const;
    /// Of the first worksheet. Any other paper is all one sheet.
    int pagesInSheet() const { return m_texts.front()->pageCount(); }
    /// The device must have the order's layout, and the screen's resolution. Throws InputError.
    void print(QPagedPaintDevice& device) const;
    QByteArray toPdf() const;

private:
    PaperText& beginText(const QString& header);
    QSize pictureSize() const;
    void writeSlides(const Lesson& lesson, const GameCatalog& catalog, const Progress& progress);
    void writeSlide(PaperText& paper, const Slide& slide, const PrintedSlide& printed,
                    int number) const;
    void writeWorksheets(const Lesson& lesson, const GameCatalog& catalog,
                         const Progress& progress);

    PaperOrder m_order;
    QString m_title;
    std::vector<std::unique_ptr<PaperText>> m_texts; ///< Each begins a page, and counts its own.
};

} // namespace grownups
