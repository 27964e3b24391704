#pragma once

#include "core/forecast/plan.h"
#include "document/document.h"
#include "views/widgets/card.h"

class QPushButton;

namespace grownups {

/// The steps of the plan being written, with the buttons that pin it for comparison.
class PlanEditor : public Card
{
    Q_OBJECT

public:
    explicit PlanEditor(Document& document, QWidget* parent = nullptr);

private:
    std::optional<NowOrLater> readyPlans() const;
    void compareNowWithLater();
    void enableButtons();
    void fillUnpinMenu();

    Document& m_document;
    QPushButton* m_nowOrLater;
    QPushButton* m_pin;
    QPushButton* m_unpin;
};

} // namespace grownups
