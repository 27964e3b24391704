#pragma once

#include "core/forecast/comparison.h"
#include "document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace grownups {

/// A plan to write, beside those that are pinned.
class PlansView : public QWidget
{
    Q_OBJECT

public:
    explicit PlansView(Document& document, QWidget* parent = nullptr);

private:
    void showNotes(const std::vector<ComparedPlan>& plans);
    void fillUnpinMenu();

    Document& m_document;

    QLabel* m_caveat;
    QPushButton* m_pin;
    QPushButton* m_unpin;
};

} // namespace grownups
