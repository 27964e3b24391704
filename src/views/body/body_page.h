#pragma once

#include "views/pages/page.h"

namespace grownups {

/// What a monster's size and shape mean, through all its forms.
class BodyPage : public Page
{
    Q_OBJECT

public:
    explicit BodyPage(const PageContext& context);

    static QWidget* makeVerdicts(Document& document);

    static QWidget* makeWhatIfs(Document& document);
    static QWidget* makeExperience(Document& document);
};

} // namespace grownups
