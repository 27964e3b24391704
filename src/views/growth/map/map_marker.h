#pragma once

#include "core/scenario/results.h"

#include <QVariantAnimation>

namespace grownups {

/// The user's monster on its line: where it is, its glide from one moment to the next, and the
/// ripple that marks a change of form.
class MapMarker : public QObject
{
    Q_OBJECT

public:
    struct Spread {
        double from = 0;
        double to = 0;
    };

    explicit MapMarker(QObject* parent = nullptr);

    void show(const Results& results);
    /// In levels, with a fraction for the HP gained toward the next.
    double level() const;
    /// From the least to the most that a followed pet may be; nothing if that is known.
    std::optional<Spread> spread() const { return m_spread; }
    /// From 0 to 1 while a change of form is being shown.
    std::optional<double> ripple() const;

Q_SIGNALS:
    void moved();

private:
    QVariantAnimation m_glide;
    QVariantAnimation m_ripple;
    double m_destination = 0;
    std::optional<Spread> m_spread;
    std::optional<SpeciesId> m_start;
    SpeciesId m_form{};
    std::size_t m_row = 0;
};

} // namespace grownups
