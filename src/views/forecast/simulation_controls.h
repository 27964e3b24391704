#pragma once

#include "document/document.h"
#include "views/widgets/card.h"

class QLabel;

namespace grownups {

struct Sample;

/// Starts and clears simulated runs, and says how the last one went.
class SimulationControls : public Card
{
    Q_OBJECT

public:
    explicit SimulationControls(Document& document, QWidget* parent = nullptr);

    /// A label that says how the last run went.
    static QLabel* makeStatus(Document& document);

private:
    static QString statusOf(const Sample& sample, int wanted);
};

} // namespace grownups
