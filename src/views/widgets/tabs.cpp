#include "views/widgets/tabs.h"

namespace grownups {

QTabBar* makeTabs(const QString& key, const QString& name, const QStringList& titles,
                  std::function<void(int)> chosen)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(key);
    tabs->setAccessibleName(name);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(true);
    for (const QString& title : titles) {
        tabs->addTab(title);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, std::move(chosen));
    return tabs;
}

void setTab(QTabBar* tabs, int index)
{
    const QSignalBlocker quiet(tabs);
    tabs->setCurrentIndex(index);
}

} // namespace grownups
