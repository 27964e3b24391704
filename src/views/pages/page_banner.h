#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
namespace grownups {

/// The strip above a page. It introduces the page, and while anything is edited it says what, and
/// what that did. Its height is the same for both, so the page never moves under a drag.
class PageBanner : public QWidget
{
    Q_OBJECT

public:
    explicit PageBanner(Document& document);

    void setIntroduction(const QString& words);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_introduction;
    QLabel* m_changes;
    QLabel* m_effects;
    QWidget* m_whatIf;
};

} // namespace grownups
