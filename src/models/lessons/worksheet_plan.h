#pragma once

#include "document/lessons/live_slide.h"

namespace grownups {

/// Which figures each numbered worksheet of a lesson gets. A sheet's number alone decides them, so
/// a key that is printed later, or for more sheets, still fits.
class WorksheetPlan
{
public:
    static constexpr Range copiesRange{1, 200};

    using Setting = std::map<Control, int>;

    WorksheetPlan(const Lesson& lesson, int copies, const GameCatalog& catalog);

    /// The places of the slides that ask something.
    const std::vector<std::size_t>& questions() const { return m_questions; }
    /// How one slide's controls stand on one sheet, which is counted from 0.
    Setting settingOf(int sheet, std::size_t slide) const;
    /// No two of the first this many sheets have the same setting.
    int differentSheets() const { return m_differentSheets; }

private:
    /// A control that differs from sheet to sheet.
    struct Dial {
        std::size_t slide = 0;
        Control control{};
        Range range;
    };
    using Sheet = std::vector<int>; ///< A value for each dial.

    void findDials(std::size_t place, const Slide& slide, LiveSlide& live);
    void deal(int copies, Random luck);

    std::vector<std::size_t> m_questions;
    std::vector<Dial> m_dials;
    std::vector<Sheet> m_sheets;
    int m_differentSheets = 1;
};

} // namespace grownups
