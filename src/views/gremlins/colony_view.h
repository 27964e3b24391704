#pragma once

#include "document/document.h"
#include "document/gremlins/gremlin_values.h"

#include <QWidget>

namespace grownups {

namespace Ui {
class ColonyStage;
}
class FamilyTree;

/// The family tree, with the controls that move it through time.
class ColonyStage : public QWidget
{
    Q_OBJECT

public:
    ColonyStage(Document& document, QWidget* parent = nullptr);
    ~ColonyStage() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh(const GremlinValues::Turn& now);
    void setPlaying(bool playing);
    void tick();

    Document& m_document;

    std::unique_ptr<Ui::ColonyStage> m_ui;
    QTimer m_clock;
};

/// A colony over time: its tree, its inputs and its charts.
class ColonyView
{
    Q_DECLARE_TR_FUNCTIONS(ColonyView)

public:
    static QWidget* make(Document& document);

    static QWidget* makeTab(ColonyTab tab, Document& document);
};

} // namespace grownups
