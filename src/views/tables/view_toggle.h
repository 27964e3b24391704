#pragma once

#include "document/document.h"
#include "views/widgets/follower.h"

#include <QAbstractButton>

namespace grownups {

/// Makes a button show and switch a flag of the view state, and returns it.
inline QAbstractButton* asViewToggle(QAbstractButton* button, Document& document,
                                     bool ViewState::*flag)
{
    button->setCheckable(true);
    QObject::connect(button, &QAbstractButton::clicked, button, [&document, flag](bool on) {
        document.updateView([&](ViewState& view) { view.*flag = on; });
    });
    follow(document, Change::View, button,
           [&document, button, flag] { button->setChecked(document.view().*flag); });
    return button;
}

} // namespace grownups
