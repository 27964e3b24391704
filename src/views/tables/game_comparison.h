#pragma once

#include "views/tables/report_view.h"

namespace grownups {

/// Two games side by side, or one game beside itself under the user's edits.
class GameComparison : public ReportView
{
    Q_OBJECT

public:
    GameComparison(Document& document, Venue venue);

private:
    QWidget* makeEditsButton();
    QString title() const;
    void search();
};

} // namespace grownups
