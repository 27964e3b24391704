#pragma once

#include "views/widgets/translation.h"

#include <QTabBar>

namespace grownups {

/// A row of tabs in the product's manner. Only the user's own choice calls `chosen`, provided
/// that others use setTab.
QTabBar* makeTabs(const QString& key, const Phrase& name, const Phrases& titles,
                  std::function<void(int)> chosen);
/// Makes tabs look like one box of segments, for a choice between two or three views of a card.
QTabBar* asSwitch(QTabBar* tabs);
void setTab(QTabBar* tabs, int index);

} // namespace grownups
