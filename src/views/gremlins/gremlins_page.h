#pragma once

#include "views/pages/page.h"

namespace grownups {

/// A colony of gremlins, one gremlin, their thefts, and how the games differ in all that.
class GremlinsPage : public Page
{
    Q_OBJECT

public:
    explicit GremlinsPage(const PageContext& context);

private:
    QWidget* makeTab(GremlinsTab tab);
    QWidget* makeColony();
};

} // namespace grownups
