#pragma once

#include "core/pets/odds_by_level.h"
#include "document/document.h"

#include <QWidget>

namespace grownups {

/// A small chart of what the monster on show may be: a column for each maximum HP, under its level.
class OddsStrip : public QWidget
{
    Q_OBJECT

public:
    explicit OddsStrip(const Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return QSize(12, 5) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void refresh();
    double columnWidth() const;
    double middleOf(double hp) const;
    void paintLevels(QPainter& painter, double lineHeight) const;
    void paintAxis(QPainter& painter, double lineHeight) const;

    const Document& m_document;
    std::vector<LevelOdds> m_levels;
    Distribution m_maxHp;
    Range m_shown;
};

} // namespace grownups
