#pragma once

#include "document/document.h"
#include "views/widgets/combo_items.h"
#include "views/widgets/follower.h"
#include "views/widgets/tabs.h"

#include <QComboBox>

namespace grownups {

// Controls for a part of the view state, which is outside undo.

template <WordEnum E>
QComboBox* viewChoice(Document& document, E ViewState::*member, const QString& key,
                      const Phrase& name, const Phrases& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(key);
    giveName(box, name);
    setChoices(box, choices);
    QObject::connect(box, &QComboBox::activated, box, [&document, member](int index) {
        document.updateView([&](ViewState& view) { view.*member = static_cast<E>(index); });
    });
    follow(document, Change::View, box, [&document, box, member] {
        box->setCurrentIndex(static_cast<int>(document.view().*member));
    });
    return box;
}

template <WordEnum E>
QTabBar* viewTabs(Document& document, E ViewState::*member, const QString& key, const Phrase& name,
                  const Phrases& titles)
{
    QTabBar* tabs = makeTabs(key, name, titles, [&document, member](int index) {
        document.updateView([&](ViewState& view) { view.*member = static_cast<E>(index); });
    });
    follow(document, Change::View, tabs,
           [&document, tabs, member] { setTab(tabs, static_cast<int>(document.view().*member)); });
    return tabs;
}

} // namespace grownups
