#pragma once

#include "core/growth/outlook.h"
#include "document/document.h"

#include <QWidget>

namespace grownups {

namespace Ui {
class Inspector;
}

/// The monster on show and its species, all editable.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Document& document, QWidget* parent = nullptr);
    ~Inspector() override;

private:
    void addSections();
    QWidget* makeLimits();
    void refresh(const GrowthOutlook& outlook);
    void showForecast();

    Document& m_document;
    std::unique_ptr<Ui::Inspector> m_ui;
};

} // namespace grownups
