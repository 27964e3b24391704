#pragma once

#include "core/forecast/victims.h"

#include <QWidget>

namespace grownups {

/// The victims' levels as small columns, with those that a pet leaves alone for now drawn hollow.
class MixStrip : public QWidget
{
    Q_OBJECT

public:
    explicit MixStrip(QWidget* parent = nullptr);

    void setMix(const VictimMix& mix, int highestAttacked);
    /// Names them in its tool tip.
    void setSpecies(const QStringList& species);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    VictimMix m_mix;
    int m_highestAttacked = 0;
};

} // namespace grownups
