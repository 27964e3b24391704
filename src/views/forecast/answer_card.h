#pragma once

#include "document/document.h"
#include "views/widgets/card.h"

class QLabel;

namespace grownups {

class MixStrip;

/// The forecast in words, with its target and the victims that it assumes.
class AnswerCard : public Card
{
    Q_OBJECT

public:
    explicit AnswerCard(Document& document, QWidget* parent = nullptr);

private:
    void showAnswer();
    void showUnedited();
    void showVictims();
    QString noteOnStart() const;

    Document& m_document;
    QLabel* m_answer;
    QLabel* m_unedited;
    QLabel* m_detail;
    QLabel* m_victims;
    MixStrip* m_mix;
};

} // namespace grownups
