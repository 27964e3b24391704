#pragma once

#include "views/pages/page.h"

namespace grownups {

/// What a monster's size and shape mean, through all its forms.
class BodyPage : public Page
{
    Q_OBJECT

public:
    explicit BodyPage(const PageContext& context);

private:
    QWidget* makeSidePanel();
    /// Chooses the form that the what-ifs change.
    QWidget* makeFormChoice();
};

} // namespace grownups
