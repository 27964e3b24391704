#include "views/growth/map/map_layout.h"

#include <QFontMetricsF>

#include <algorithm>

namespace grownups {

namespace {

// In rows.
constexpr double laneShare = 0.72;
constexpr double comparedShare = 0.5;
constexpr double loopShare = 0.3;

bool hasLoop(const FamilyLine& line)
{
    return std::ranges::any_of(line.links, &FamilyLine::Link::closesLoop);
}

} // namespace

MapLayout::MapLayout(const GrowthMap& map, const Options& options)
    : m_options(options), m_line(QFontMetricsF(options.font).height())
{
    placeColumns(map);
    placeRows(map);
}

double MapLayout::panRange() const
{
    return (m_columns.front().axisRight - m_columns.front().axisLeft) * (m_options.zoom - 1);
}

double MapLayout::levelWidth() const
{
    return (m_columns.front().axisRight - m_columns.front().axisLeft) * m_options.zoom
           / m_options.topLevel;
}

double MapLayout::xOf(std::size_t column, double level) const
{
    return m_columns.at(column).axisLeft + level * levelWidth() - m_options.pan;
}

double MapLayout::visibleXOf(std::size_t column, double level) const
{
    return std::clamp(xOf(column, level), m_columns.at(column).axisLeft,
                      m_columns.at(column).axisRight);
}

bool MapLayout::isInSight(std::size_t column, double level) const
{
    return std::abs(xOf(column, level) - visibleXOf(column, level)) < 1;
}

QRectF MapLayout::tileOf(const Row& row, const FamilyLine::Form& form, Size size) const
{
    const double side = sideOf(size);
    const auto nudge = form.lane == 0 ? row.nudges.find(form.level) : row.nudges.end();
    const double x = xOf(row.column, form.level) + (nudge == row.nudges.end() ? 0 : nudge->second);
    return {std::round(x - side / 2), std::round(yOf(row, form.lane) - side / 2), side, side};
}

double MapLayout::sideOf(Size size) const
{
    // From tiny to gigantic, as shares of a row.
    constexpr std::array<double, enumCount<Size>> sides{0.54, 0.63, 0.73, 0.83, 0.92, 1.0};
    return std::round(sides.at(indexOf(size)) * m_pitch);
}

/// Each run of crowded tiles is spread evenly about its middle, until their letters show.
std::map<int, double> MapLayout::nudgesFor(const FamilyLine& line, const Game& game) const
{
    const std::span<const FamilyLine::Form> trunk = line.trunk();
    const auto shortfall = [&](std::size_t later) {
        const double needed = 0.42
                              * (sideOf(game[trunk[later - 1].species].size)
                                 + sideOf(game[trunk[later].species].size));
        return needed - (trunk[later].level - trunk[later - 1].level) * levelWidth();
    };
    std::map<int, double> nudges;
    for (std::size_t first = 0; first + 1 < trunk.size(); ++first) {
        std::vector<double> pushes{0};
        while (first + pushes.size() < trunk.size() && shortfall(first + pushes.size()) > 0) {
            pushes.push_back(pushes.back() + shortfall(first + pushes.size()));
        }
        // A long run would end far from its levels, which is worse than hidden letters.
        const double share = std::min(1.0, 1.6 * m_line / std::max(1.0, pushes.back()));
        for (std::size_t step = 0; pushes.size() > 1 && step < pushes.size(); ++step) {
            nudges[trunk[first + step].level] = share * (pushes[step] - pushes.back() / 2);
        }
        first += pushes.size() - 1;
    }
    return nudges;
}

std::optional<std::size_t> MapLayout::rowAt(const QPointF& place) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const Row& row) { return row.box.contains(place); });
    return found == m_rows.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - m_rows.begin()));
}

void MapLayout::placeColumns(const GrowthMap& map)
{
    constexpr double narrowestColumn = 34;
    constexpr std::size_t fewRows = 12;
    const bool splits = m_options.heightToFit && map.rows.size() > fewRows
                        && m_options.width >= 2 * narrowestColumn * m_line;
    const int count = splits ? 2 : 1;
    const double width = (m_options.width - m_options.gutter * (count - 1)) / count;
    const double names = m_options.namesWidth.value_or(
        std::clamp(width * (splits ? 0.38 : 0.29), std::min(14 * m_line, width / 2), 25 * m_line));
    const double caps = m_line
                        * ((map.comparedGame != nullptr ? 5.6 : 4.4)
                           + (map.game().rules.growth.capDependsOnVictims() ? 1.2 : 0));
    for (int column = 0; column < count; ++column) {
        const double left = column * (width + m_options.gutter);
        m_columns.push_back({left, left + names + m_line,
                             std::max(left + width - caps, left + names + 2 * m_line),
                             left + width});
    }
}

double MapLayout::heightInPitches(const GrowthMap::Row& row)
{
    return 1 + laneShare * (row.line.lanes.max - row.line.lanes.min)
           + (row.compared ? comparedShare : 0) + (hasLoop(row.line) ? loopShare : 0);
}

void MapLayout::placeRows(const GrowthMap& map)
{
    double pitches = 0;
    for (const GrowthMap::Row& row : map.rows) {
        pitches += heightInPitches(row);
    }
    const double columnPitches = pitches / static_cast<double>(m_columns.size());
    m_pitch = m_line * 1.8;
    if (m_options.heightToFit) {
        // Whole rows never split evenly, so one column is a little longer than its share.
        constexpr double slack = 1.6;
        m_pitch =
            std::clamp(*m_options.heightToFit / (columnPitches + slack), m_line * 1.2, m_pitch);
    }
    m_lanePitch = m_pitch * laneShare;

    const bool hasHeadings = !m_options.heightToFit && map.request.order == MapOrder::Class;
    std::optional<char> symbol;
    std::size_t column = 0;
    double done = 0;
    double y = 0;
    m_rows.reserve(map.rows.size());
    for (const GrowthMap::Row& shown : map.rows) {
        const double own = heightInPitches(shown);
        if (column + 1 < m_columns.size() && done + own / 2 > columnPitches) {
            ++column;
            y = 0;
        }
        done += own;
        const double left = m_columns[column].left;
        const double width = m_columns[column].right - left;
        Row row{.column = column, .nudges = nudgesFor(shown.line, map.game())};
        if (const char next = map.game()[shown.line.start.species].symbol;
            hasHeadings && std::exchange(symbol, next) != next) {
            row.heading = {left, y, width, std::round(m_line * 1.25)};
            y = row.heading.bottom();
        }
        const bool isChosen = m_options.chosenRow == m_rows.size();
        const double markerRoom = isChosen ? m_line * 0.5 : 0;
        row.box = {left, y, width, own * m_pitch + markerRoom};
        row.lineY = std::round(y + markerRoom + m_pitch / 2 - shown.line.lanes.min * m_lanePitch);
        row.comparedY = std::round(row.box.bottom() - m_pitch * 0.3);
        if (isChosen && m_options.cardsHeight > 0) {
            row.cards = {left + m_line * 0.7, std::round(row.box.bottom() + 2),
                         width - m_line * 1.4, m_options.cardsHeight};
            row.box.setBottom(row.cards.bottom() + 3);
        }
        y = row.box.bottom();
        m_height = std::max(m_height, y);
        m_rows.push_back(std::move(row));
    }
}

} // namespace grownups
