#pragma once

#include "document/document.h"

#include <QCoreApplication>

class QWidget;

namespace grownups {

/// Headlines with their caveats. The page has them above its exhibits, and a slide within one.
class FightAnswers
{
    Q_DECLARE_TR_FUNCTIONS(FightAnswers)

public:
    static QWidget* floor(Document& document);
    static QWidget* polymorph(Document& document);
};

} // namespace grownups
