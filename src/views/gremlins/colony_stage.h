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
    explicit ColonyStage(Document& document, QWidget* parent = nullptr);
    ~ColonyStage() override;

    const FamilyTree& tree() const { return *m_tree; }
    /// A slide may have its own.
    void showTurnControls(bool shown);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh(const GremlinValues::Turn& now);
    void setPlaying(bool playing);
    void labelPlayButton();
    void tick();

    Document& m_document;

    std::unique_ptr<Ui::ColonyStage> m_ui;
    FamilyTree* m_tree;
    QTimer m_clock;
};

} // namespace grownups
