#pragma once

#include "document/gremlins/colony_session.h"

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
    ColonyStage(Document& document, ColonySession& session, QWidget* parent = nullptr);
    ~ColonyStage() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh(const Colony& colony);

    ColonySession& m_session;
    std::unique_ptr<Ui::ColonyStage> m_ui;
};

/// A colony over time: its tree, its inputs and its charts.
class ColonyView
{
    Q_DECLARE_TR_FUNCTIONS(ColonyView)

public:
    static QWidget* make(Document& document);
    /// Gives a widget a session of its own, which works while the widget can be seen.
    static ColonySession& sessionFor(QWidget* owner, Document& document);
    static QWidget* makeTab(ColonyTab tab, Document& document, ColonySession& session);
};

} // namespace grownups
