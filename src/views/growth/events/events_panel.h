#pragma once

#include "document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
namespace grownups {

/// Sets up the next event and its victims, shows what it can do, and plays it.
class EventsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit EventsPanel(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    void offerKinds();
    QString repeatLabel() const;

    Document& m_document;
    QComboBox* m_kind;
    QLabel* m_chances;
    QLabel* m_caveat;
    QPushButton* m_playOnce;
    QPushButton* m_playTen;
    QPushButton* m_playOn;
};

} // namespace grownups
