#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// The monster on show and its species, all editable, over the place that both share.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeRoster();
    QWidget* makeHeader();
    QWidget* makeTabBar();
    QWidget* makeMonsterTab();
    QWidget* makePlace();

    Document& m_document;
};

} // namespace grownups
