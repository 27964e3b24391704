#pragma once

#include "document/document.h"
#include "views/forecast/chain_diagram.h"
#include "views/widgets/card.h"

namespace grownups {

/// The Markov chain as a diagram beside its matrix. Pointing at either lights up the other.
class ChainView : public Card
{
    Q_OBJECT

public:
    explicit ChainView(Document& document, QWidget* parent = nullptr);

private:
    void refresh(const ChainWindow& window);
    void highlight(const ChainFocus& focus);

    TransitionModel* m_model;
    QTableView* m_matrix;
    ChainDiagram* m_diagram;
};

} // namespace grownups
