#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

/// The gremlin lab.
class GremlinsPage : public QWidget
{
    Q_OBJECT

public:
    explicit GremlinsPage(Document& document, QWidget* parent = nullptr);

    static QWidget* makeTab(GremlinsTab tab, Document& document);

private:
    static QWidget* makeVariants(const Document& document);
};

} // namespace grownups
