#pragma once

#include "views/forecast/chain_diagram.h"
#include "views/pages/exhibit.h"
#include "views/widgets/card.h"

namespace grownups {

/// The Markov chain as a diagram beside its matrix. Pointing at either lights up the other.
class ChainView : public Card
{
    Q_OBJECT

public:
    ChainView(Document& document, Venue venue, QWidget* parent = nullptr);

    void hideOwnRow(bool hidden);
    /// The size that shows every row and column.
    QSize wholeSize() const;

private:
    void refresh(const ChainWindow& window);
    void highlight(const ChainFocus& focus);

    TransitionModel* m_model;
    QTableView* m_matrix;
    ChainDiagram* m_diagram;
};

} // namespace grownups
