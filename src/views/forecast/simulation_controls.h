#pragma once

#include "document/document.h"
#include "views/widgets/card.h"

namespace grownups {

struct Sample;

/// Starts and clears simulated runs, and says how the last one went.
class SimulationControls : public Card
{
    Q_OBJECT

public:
    explicit SimulationControls(Document& document, QWidget* parent = nullptr);

private:
    static QString statusOf(const Sample& sample, int wanted);
};

} // namespace grownups
