#pragma once

#include "document/fights/fight_values.h"
#include "text/fights/duel_text.h"
#include "views/widgets/card.h"

class QLabel;

namespace grownups {

class GlyphTile;
class OutcomeBar;

/// One duel: both sides, the verdict with its caveats, and where each chance comes from.
class DuelCard final : public Card
{
    Q_OBJECT

public:
    /// Beside the list of foes it has a button to the duel's own tab, and leaves it to the list to
    /// say what a duel is not.
    DuelCard(Document& document, bool isBesideList);

    /// The size at which nothing has to be scrolled.
    QSize wholeSize() const;

private:
    void refresh(const FightValues::SolvedDuel& duel);
    void showFacts(const std::vector<text::DuelFacts>& groups);

    /// The labels for one fact, which are used again for the next duel's.
    struct FactLabels {
        QLabel* heading;
        QLabel* fact;
        QLabel* why;
    };

    Document& m_document;
    bool m_isBesideList;
    QLabel* m_title;
    QLabel* m_warning;
    GlyphTile* m_petTile;
    GlyphTile* m_foeTile;
    QLabel* m_petState;
    QLabel* m_foeState;
    QLabel* m_verdict;
    QLabel* m_detail;
    OutcomeBar* m_bar;
    QLabel* m_cautions;
    QWidget* m_facts;
    std::vector<FactLabels> m_factLabels;
};

} // namespace grownups
