#pragma once

#include "document/document.h"

#include <QSplitter>

namespace grownups {

/// What a monster's size and shape mean, through all its forms.
class BodyPage : public QSplitter
{
    Q_OBJECT

public:
    explicit BodyPage(Document& document, QWidget* parent = nullptr);

    static QWidget* makeVerdicts(Document& document);

private:
    static QWidget* makeWhatIfs(Document& document);
    static QWidget* makeExperience(Document& document);
};

} // namespace grownups
