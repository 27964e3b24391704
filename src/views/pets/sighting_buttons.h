#pragma once

#include "document/document.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QSpinBox;

namespace grownups {

/// One button for each thing that a player often sees a pet do.
class SightingButtons : public QWidget
{
    Q_OBJECT

public:
    explicit SightingButtons(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeVictims();
    QWidget* makeOthers();
    void fillMoreMenu(QMenu& menu);
    void seeKills(std::optional<SpeciesId> victim);

    Document& m_document;
    QSpinBox* m_count;
};

} // namespace grownups
