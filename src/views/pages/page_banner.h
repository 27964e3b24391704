#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
namespace grownups {

/// The strip above a page. It says what the page shows.
class PageBanner : public QWidget
{
public:
    explicit PageBanner(Document& document);
    void setIntroduction(const QString& words);

private:
    QLabel* m_introduction;
};

} // namespace grownups
