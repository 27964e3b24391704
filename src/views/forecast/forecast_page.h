#pragma once

#include "document/document.h"

#include <QWidget>

namespace grownups {

namespace Ui {
class ForecastPage;
}
class MixStrip;

/// The answer and the victims, over tabs that go into them.
class ForecastPage : public QWidget
{
    Q_OBJECT

public:
    explicit ForecastPage(Document& document, QWidget* parent = nullptr);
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
