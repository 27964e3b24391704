#pragma once

#include "views/pages/page.h"

namespace grownups {

namespace Ui {
class ForecastPage;
}
class MixStrip;

/// The answer and the victims, over tabs that go into them.
class ForecastPage : public Page
{
    Q_OBJECT

public:
    explicit ForecastPage(const PageContext& context);
    ~ForecastPage() override;

private:
    void showAnswer();
    void showVictims();
    QString mixCaption() const;

    Document& m_document;
    std::unique_ptr<Ui::ForecastPage> m_ui;
    MixStrip* m_mix;
    QWidget* m_list;
};

} // namespace grownups
