#pragma once

#include "document/document.h"

#include <QWidget>

class QMenu;

namespace grownups {

/// One button for each thing that a player often sees a pet do.
class SightingButtons : public QWidget
{
    Q_OBJECT

public:
    explicit SightingButtons(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeCount();
    QWidget* makeVictims();
    QWidget* makeOthers();
    void fillMoreMenu(QMenu& menu);
    void seeKills(std::optional<SpeciesId> victim);

    Document& m_document;
};

} // namespace grownups
