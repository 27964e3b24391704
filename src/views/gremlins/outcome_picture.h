#pragma once

#include "core/gremlins/encounter.h"
#include "models/species/glyph.h"

#include <QCoreApplication>
#include <QWidget>

namespace grownups {

/// One gremlin before an event, an arrow, and what the dice made of it.
class OutcomePicture : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(OutcomePicture)

public:
    explicit OutcomePicture(QWidget* parent = nullptr);

    /// There is no outcome until the dice have been rolled.
    void display(Glyph glyph, Health before, const std::optional<EncounterOutcome>& outcome);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF tileAt(double column) const;
    void paintGremlin(QPainter& painter, const QRectF& tile, Health health) const;

    Glyph m_glyph;
    Health m_before;
    std::optional<EncounterOutcome> m_outcome;
};

} // namespace grownups
