#include "models/lessons/worksheet_plan.h"

#include "models/lessons/slide_fields.h"

namespace grownups {

namespace {

/// The slide's limits. Without any, the values are kept near its own, so that all sheets are about
/// equally hard.
Range worksheetRangeOf(Control control, const Slide& slide, const SlideFields::Number& number)
{
    if (const std::optional<Range> limits = limitsOf(control, slide)) {
        return {number.allowed.clamp(limits->min), number.allowed.clamp(limits->max)};
    }
    const int reach = std::max(3, number.value / 2);
    const Range usual = number.usual.including(number.value);
    return {usual.clamp(number.value - reach), usual.clamp(number.value + reach)};
}

} // namespace

WorksheetPlan::WorksheetPlan(const Lesson& lesson, int copies, const GameCatalog& catalog)
{
    LiveSlide live(catalog);
    for (std::size_t place = 0; const Slide& slide : lesson.slides) {
        if (slide.asks()) {
            m_questions.push_back(place);
            findDials(place, slide, live);
        }
        ++place;
    }
    deal(copies, Random(lesson.slides.empty() ? 0 : lesson.slides.front().scenario.seed));
}

/// A control is varied only if the pupil can read its effect in the words. Otherwise the answer
/// would change while the question stayed the same.
void WorksheetPlan::findDials(std::size_t place, const Slide& slide, LiveSlide& live)
{
    for (const Control control : slide.controls.values()) {
        live.show(slide);
        const auto number = SlideFields::numberOf(control, live.document());
        if (!number) {
            continue;
        }
        const auto askedAt = [&](int value) {
            SlideFields::setNumber(control, value, live.document());
            const SlideWords words = live.finishedWords();
            return words.title + words.caption + words.question;
        };
        // Words that only say "big" or "small" tell the ends apart, but not their neighbours.
        if (const Range range = worksheetRangeOf(control, slide, *number);
            range.min < range.max && askedAt(range.min) != askedAt(range.min + 1)
            && askedAt(range.max - 1) != askedAt(range.max)) {
            m_dials.push_back({place, control, range});
        }
    }
}

void WorksheetPlan::deal(int copies, Random luck)
{
    for (const Dial& dial : m_dials) {
        m_differentSheets =
            std::min(copiesRange.max, m_differentSheets * (dial.range.max - dial.range.min + 1));
    }
    std::set<Sheet> dealt;
    // Neighbours should share no figure. The last sheets that are left may not allow that.
    constexpr int patience = 300;
    for (int draws = 1; std::ssize(m_sheets) < copies; ++draws) {
        if (std::ssize(dealt) == m_differentSheets) {
            dealt.clear();
        }
        Sheet sheet;
        for (const Dial& dial : m_dials) {
            sheet.push_back(dial.range.min - 1 + luck.roll(dial.range.max - dial.range.min + 1));
        }
        const bool sharesNothing =
            m_sheets.empty() || std::ranges::equal(sheet, m_sheets.back(), std::not_equal_to());
        if ((sharesNothing || draws > patience) && dealt.insert(sheet).second) {
            m_sheets.push_back(std::move(sheet));
            draws = 0;
        }
    }
}

WorksheetPlan::Setting WorksheetPlan::settingOf(int sheet, std::size_t slide) const
{
    Setting setting;
    for (std::size_t place = 0; const Dial& dial : m_dials) {
        const int value = m_sheets.at(static_cast<std::size_t>(sheet))[place++];
        if (dial.slide == slide) {
            setting.emplace(dial.control, value);
        }
    }
    return setting;
}

} // namespace grownups
