#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;

namespace grownups {

/// The monster on show: its glyph, what it is, what it becomes, and after how many kills.
class MonsterHeader : public QWidget
{
public:
    explicit MonsterHeader(Document& document, QWidget* parent = nullptr);

    /// Hidden, it keeps its line, so that the controls under it stay where they are.
    void showForecast(bool shown);
    /// For where a wrap would move a control that is in use.
    void keepTwoLinesForForecast(bool keeps);

private:
    void refreshForecast();

    Document& m_document;
    QLabel* m_forecast;
};

} // namespace grownups
