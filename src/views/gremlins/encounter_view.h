#pragma once

#include "core/gremlins/encounter.h"
#include "document/document.h"
#include "text/tables/table.h"
#include "views/widgets/card.h"

class QLabel;
class QPushButton;

namespace grownups {

class OutcomePicture;
class TableView;

/// One event for one gremlin: its chances beforehand, and its outcome afterwards.
class EncounterView : public Card
{
    Q_OBJECT

public:
    /// The outcomes stand beside the picture in a horizontal view, and under it in a vertical one.
    EncounterView(Document& document, Qt::Orientation orientation, QWidget* parent = nullptr);

    const text::Table& outcomes() const;

private:
    void refresh();

    Document& m_document;
    QLabel* m_title;
    QLabel* m_rule;
    OutcomePicture* m_picture;
    QLabel* m_result;
    QPushButton* m_keep;
    TableView* m_outcomes;
    Health m_after;
};

} // namespace grownups
