#pragma once

#include "views/pages/page.h"

namespace grownups {

/// The gremlin lab.
class GremlinsPage : public Page
{
    Q_OBJECT

public:
    explicit GremlinsPage(const PageContext& context);

    static QWidget* makeTab(GremlinsTab tab, Document& document);

private:
    static QWidget* makeVariants(const Document& document);
};

} // namespace grownups
