#pragma once

#include "views/tables/report_view.h"

namespace grownups {

/// Two games side by side, as the user has edited them.
class GameComparison : public ReportView
{
public:
    explicit GameComparison(Document& document, QWidget* parent = nullptr);

private:
    void search(const Document& document);
};

} // namespace grownups
