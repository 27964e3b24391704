#pragma once

#include "views/widgets/widget_painting.h"

#include <QWidget>

#include <vector>

namespace grownups {

struct LegendEntry {
    /// A hint is words alone that tell the user what to try. Pictures leave it out.
    enum class Mark : std::uint8_t { Box, Line, Bar, Dot, Pointer, None, Hint };

    QString label;
    QBrush brush;
    Mark mark = Mark::Box;
    Qt::PenStyle dashes = Qt::SolidLine;

    bool operator==(const LegendEntry&) const = default;
};

/// Says what colours mean. Unlike a chart's own legend it wraps, and never reads names as markup.
class Legend : public QWidget, public PaintsForExport
{
public:
    explicit Legend(QWidget* parent = nullptr);

    void setEntries(std::vector<LegendEntry> entries);
    const std::vector<LegendEntry>& entries() const { return m_entries; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    void paintForExport(QPainter& painter) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void paintEntries(QPainter& painter, bool withHints) const;
    void measureLabels();
    std::vector<QRectF> places(int width) const;

    std::vector<LegendEntry> m_entries;
    std::vector<double> m_labelWidths; ///< Kept, since a layout asks many times.
};

} // namespace grownups
