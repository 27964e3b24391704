#pragma once

#include "document/worker.h"
#include "views/tables/report_view.h"

namespace grownups {

/// Two games side by side, as the user has edited them.
class GameComparison : public ReportView
{
public:
    explicit GameComparison(Document& document, QWidget* parent = nullptr);

private:
    struct Side {
        GameId game;
        GameEdits edits;

        bool operator==(const Side&) const = default;
    };

    void refresh(const Document& document);
    void search(const Document& document);

    std::optional<std::array<Side, 2>> m_sides;
    Worker m_worker{this};
};

} // namespace grownups
