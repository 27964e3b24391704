#include "views/widgets/tabs.h"

#include "views/theme/flat_controls.h"

namespace grownups {

QTabBar* makeTabs(const QString& key, const Phrase& name, const Phrases& titles,
                  std::function<void(int)> chosen)
{
    auto* tabs = new QTabBar;
    tabs->setObjectName(key);
    giveName(tabs, name);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(true);
    keepTranslated(tabs, [=] {
        for (int index = 0; const QString& title : titles()) {
            if (index == tabs->count()) {
                tabs->addTab({});
            }
            tabs->setTabText(index++, title);
        }
    });
    QObject::connect(tabs, &QTabBar::currentChanged, tabs, std::move(chosen));
    return tabs;
}

QTabBar* asSwitch(QTabBar* tabs)
{
    tabs->setProperty(flat::segmentedProperty, true);
    tabs->setUsesScrollButtons(false);
    tabs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return tabs;
}

void setTab(QTabBar* tabs, int index)
{
    const QSignalBlocker quiet(tabs);
    tabs->setCurrentIndex(index);
}

} // namespace grownups
