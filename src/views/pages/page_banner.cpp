#include "views/pages/page_banner.h"

#include "views/widgets/label_styles.h"

#include <QBoxLayout>
#include <QLabel>

namespace grownups {

PageBanner::PageBanner(Document& /*document*/) : m_introduction(makeLabel(LabelStyle::Plain))
{
    setFixedHeight(2 * fontMetrics().lineSpacing() + 8);
    (new QHBoxLayout(this))->addWidget(m_introduction);
    layout()->setContentsMargins(4, 0, 4, 0);
}

void PageBanner::setIntroduction(const QString& words)
{
    m_introduction->setText(words);
}

} // namespace grownups
