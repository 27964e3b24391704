#pragma once

#include "views/pages/page.h"

namespace grownups {

/// The answer, over tabs that go into it.
class ForecastPage : public Page
{
    Q_OBJECT

public:
    explicit ForecastPage(const PageContext& context);

private:
    QWidget* makeTab(ForecastTab tab);
    QWidget* makeHowLong(HowLongView view);
    QWidget* makeOverTime(OverTimeView view);
    /// A switch over the views of one tab, each of which is made when it is first shown.
    template <class View>
    QWidget* switched(View ViewState::*member, const QString& key, const Phrases& titles,
                      QWidget* (ForecastPage::*make)(View));
    QWidget* sideBySide(ExhibitId left, ExhibitId right);
};

} // namespace grownups
