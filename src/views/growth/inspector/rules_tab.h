#pragma once

#include "document/document.h"

#include <QCoreApplication>

namespace grownups {

/// The inspector's tab with the game's rules as what-ifs.
class RulesTab
{
    Q_DECLARE_TR_FUNCTIONS(RulesTab)

public:
    static QWidget* make(Document& document);
    /// One group of rules under its heading. It is hidden while none of them applies.
    static QWidget* makeSection(Document& document, RuleGroup group);

private:
    static QWidget* makeButtons(Document& document);
    static QWidget* makeNotModelled(Document& document);
};

} // namespace grownups
