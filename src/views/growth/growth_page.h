#pragma once

#include "document/document.h"

#include <QSplitter>

namespace grownups {

class ChartCard;

/// The growth graph, over the charts of thresholds and caps.
class GrowthPage : public QSplitter
{
    Q_OBJECT

public:
    explicit GrowthPage(Document& document, QWidget* parent = nullptr);
};

QWidget* makeThresholdChart(Document& document);
ChartCard* makeCapsChart(Document& document);

} // namespace grownups
