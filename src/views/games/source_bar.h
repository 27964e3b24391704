#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
class QPushButton;
namespace grownups {

class TableView;

/// Under the page: it offers to reload a source tree that has changed, and shows the before and
/// after.
class SourceBar : public QWidget
{
    Q_OBJECT

public:
    explicit SourceBar(Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QString headline() const;

    Document& m_document;
    QLabel* m_headline;
    QPushButton* m_reload;
    TableView* m_changes;
};

} // namespace grownups
