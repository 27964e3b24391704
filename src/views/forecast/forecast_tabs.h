#pragma once

#include "document/document.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// The views under the Forecast page's tabs.
class ForecastTabs
{
    Q_DECLARE_TR_FUNCTIONS(ForecastTabs)

public:
    /// In the order of ForecastTab.
    static QStringList titles();
    static QWidget* make(ForecastTab tab, Document& document);
};

} // namespace grownups
