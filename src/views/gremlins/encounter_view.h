#pragma once

#include "core/gremlins/encounter.h"
#include "document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace grownups {

class GlyphTile;
class TableView;

/// The gremlin's card, and one event for one gremlin: its odds beforehand, its reason afterwards.
class EncounterView : public QWidget
{
    Q_OBJECT

public:
    explicit EncounterView(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& m_document;
    GlyphTile* m_glyph;
    QLabel* m_name;
    QLabel* m_card;
    QLabel* m_rule;
    QLabel* m_result;
    QPushButton* m_keep;
    TableView* m_outcomes;
    Health m_after;
};

} // namespace grownups
