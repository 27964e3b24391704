#pragma once

#include "document/document.h"
#include "views/widgets/follower.h"
#include "views/widgets/tabs.h"

#include <QComboBox>

namespace grownups {

// Controls for a part of the view state, which is outside undo.

template <WordEnum E>
QComboBox* viewChoice(Document& document, E ViewState::*member, const QString& key,
                      const QString& name, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(key);
    box->setAccessibleName(name);
    box->addItems(choices);
    QObject::connect(box, &QComboBox::activated, box, [&document, member](int index) {
        document.updateView([&](ViewState& view) { view.*member = static_cast<E>(index); });
    });
    follow(document, box, [&document, box, member] {
        box->setCurrentIndex(static_cast<int>(document.view().*member));
    });
    return box;
}

template <WordEnum E>
QTabBar* viewTabs(Document& document, E ViewState::*member, const QString& key, const QString& name,
                  const QStringList& titles)
{
    QTabBar* tabs = makeTabs(key, name, titles, [&document, member](int index) {
        document.updateView([&](ViewState& view) { view.*member = static_cast<E>(index); });
    });
    follow(document, tabs,
           [&document, tabs, member] { setTab(tabs, static_cast<int>(document.view().*member)); });
    return tabs;
}

} // namespace grownups
