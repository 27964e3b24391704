#pragma once

#include "document/document.h"
#include "views/growth/graph/graph_scene.h"

#include <QWidget>

namespace grownups {

/// The monster's own family, as large as there is room for, over a line about the monster.
class FamilyStage : public QWidget
{
public:
    explicit FamilyStage(Document& document, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    GraphScene m_scene;
    QString m_line;
};

} // namespace grownups
