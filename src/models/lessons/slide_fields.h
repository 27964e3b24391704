#pragma once

#include "models/fields/field.h"

namespace grownups {

/// The controls of slides, which are the window's own fields wherever it has one.
class SlideFields
{
    Q_DECLARE_TR_FUNCTIONS(SlideFields)

public:
    static QString label(Control control);
    /// Within the slide's limits. Nothing for the buttons of an experiment, and for the turn, which
    /// is view state.
    static std::optional<Field> of(Control control, const Slide& slide);

    /// For a control that sets a number.
    struct Number {
        int value = 0;
        Range allowed; ///< By the rules, whatever the slide's limits.
        Range usual;   ///< What its slider covers where the slide sets no limits.
    };
    static std::optional<Number> numberOf(Control control, const Document& document);
    static void setNumber(Control control, int value, Document& document);

private:
    static std::optional<Field> unlimited(Control control);
    static Field sides();
};

} // namespace grownups
