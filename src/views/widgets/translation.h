#pragma once

#include <QEvent>
#include <QPushButton>
#include <QStringList>

#include <functional>

namespace grownups {

/// Words that can be asked for again, in whichever language is in force then.
using Phrase = std::function<QString()>;
using Phrases = std::function<QStringList()>;

/// Calls `setWords` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, const std::function<void()>& setWords);

/// Calls `react` whenever the widget gets a QEvent of one of these types. The reactions of one
/// widget run in the order in which they were added.
void onEvents(QWidget* widget, std::vector<QEvent::Type> types, std::function<void()> react);

void giveName(QWidget* widget, const Phrase& accessibleName);

/// `key` is its object name.
QPushButton* makeButton(const QString& key, const Phrase& words);

/// Sets up a Designer form, and keeps its words translated.
template <class Form>
void setUpForm(Form& form, auto* widget)
{
    form.setupUi(widget);
    onEvents(widget, {QEvent::LanguageChange},
             [form, widget]() mutable { form.retranslateUi(widget); });
}

} // namespace grownups
