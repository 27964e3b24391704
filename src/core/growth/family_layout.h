#pragma once

#include "core/growth/families.h"
#include "core/growth/geometry.h"

#include <functional>

namespace grownups {

/// Sizes that depend on fonts, which the core knows nothing of.
struct LayoutMetrics {
    std::function<double(SpeciesId)> cardWidth;
    std::function<double(Condition)> labelWidth;
};

inline constexpr double cardHeight = 46;
inline constexpr double edgeLabelHeight = 15;

struct CardPlace {
    SpeciesId species{};
    Box box;

    bool operator==(const CardPlace&) const = default;
};

/// Edges into one form on one condition need the same level, so they meet at one label.
struct LabelPlace {
    SpeciesId target{};
    Condition condition = Condition::Always;
    Box box;
    Point arrowTip;

    bool operator==(const LabelPlace&) const = default;
};

/// From the source's card to the label. A slanted stretch is meant to be drawn as a curve.
struct EdgePlace {
    GrowthEdge edge;
    std::vector<Point> points;
    bool runsBack = false; ///< It closes a loop, by a lane under the family.

    bool operator==(const EdgePlace&) const = default;
};

/// One family, from left to right, with its top left corner at the origin.
struct FamilyLayout {
    double width = 0;
    double height = 0;
    std::vector<CardPlace> cards;
    std::vector<LabelPlace> labels;
    std::vector<EdgePlace> edges;

    bool operator==(const FamilyLayout&) const = default;
};

/// No card or label overlaps another, and no edge passes through one, whatever the family's shape.
FamilyLayout layOutFamily(const Family& family, const LayoutMetrics& metrics);

} // namespace grownups
