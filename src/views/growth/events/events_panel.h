#pragma once

#include "document/document.h"

#include <QWidget>

class QTabBar;

namespace grownups {

namespace Ui {
class EventsPanel;
}

/// Sets up the next event, shows what it can do, and plays it.
class EventsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit EventsPanel(Document& document, QWidget* parent = nullptr);
    ~EventsPanel() override;

private:
    void refresh();
    QString repeatLabel() const;

    Document& m_document;
    std::unique_ptr<Ui::EventsPanel> m_ui;
    QTabBar* m_kinds;
};

} // namespace grownups
