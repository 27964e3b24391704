#pragma once

#include "document/gremlins/colony_session.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// What each light would do to the colony at this turn, with a button to do it.
class CrowdLightView
{
    Q_DECLARE_TR_FUNCTIONS(CrowdLightView)

public:
    static QWidget* make(Document& document, ColonySession& session);

private:
    static QWidget* makeLine(LightSource source, Document& document, ColonySession& session);
};

/// Like follow(), for a view of the colony.
void followColony(ColonySession& session, QWidget* widget,
                  const std::function<void(const Colony&)>& refresh);

} // namespace grownups
