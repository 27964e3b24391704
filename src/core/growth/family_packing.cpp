#include "core/growth/family_packing.h"

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace grownups {

std::vector<Point> packFamilies(std::span<const FamilyLayout> families)
{
    constexpr double aspect = 2.3;
    constexpr double columnGap = 56;

    const auto length = [&](std::size_t index) {
        std::set<double> columns;
        for (const CardPlace& card : families[index].cards) {
            columns.insert(card.box.x);
        }
        return columns.size();
    };
    std::vector<std::size_t> order(families.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater(), length);

    double area = 0;
    for (const FamilyLayout& family : families) {
        area += (family.width + columnGap) * (family.height + familyGap);
    }
    const double columnHeight =
        std::sqrt(area * 1.2 / aspect); // ragged columns waste about a fifth

    std::vector<Point> corners(families.size());
    Point next;
    double columnWidth = 0;
    for (const std::size_t index : order) {
        if (next.y > columnHeight) {
            next = {next.x + std::exchange(columnWidth, 0) + columnGap, 0};
        }
        corners[index] = next;
        next.y += families[index].height + familyGap;
        columnWidth = std::max(columnWidth, families[index].width);
    }
    return corners;
}

} // namespace grownups
