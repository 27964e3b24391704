#include "core/growth/family_layout.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace grownups {
namespace {

constexpr double rowPitch = cardHeight + 16;
constexpr double straightRoom = 8;
constexpr double bendRoom = 36;
constexpr double arrowRoom = 14;
constexpr double laneGap = 10;

/// A card, or the place where a long edge crosses a column.
struct Slot {
    std::optional<SpeciesId> species;
    std::size_t column = 0;
    std::vector<std::size_t> feeders;
    std::optional<double> row;

    double middleY() const { return row.value_or(0) * rowPitch + cardHeight / 2; }
};

/// Left to right: room for edges to bend, the labels, their arrows, the cards.
struct Column {
    double bend = 0;
    double label = 0;
    double card = 0;
    double left = 0;
    double freeRow = 0;

    double labelLeft() const { return left + bend; }
    double cardLeft() const { return label > 0 ? labelLeft() + label + arrowRoom : labelLeft(); }
    double right() const { return cardLeft() + card; }
};

class FamilyArranger
{
public:
    FamilyArranger(const Family& family, const LayoutMetrics& metrics)
        : m_family(family), m_metrics(metrics)
    {
        for (const SpeciesId member : family.members) {
            m_slotOf.emplace(member, m_slotOf.size());
        }
    }

    FamilyLayout arrange()
    {
        assignColumns();
        threadEdges();
        for (std::size_t slot = 0; slot < m_family.members.size(); ++slot) {
            if (m_slots[slot].column + 1 == m_columns.size()) {
                assignRow(slot);
            }
        }
        sizeColumns();
        placeCards();
        placeEdges();
        return std::move(m_layout);
    }

private:
    std::size_t slotOf(SpeciesId id) const { return m_slotOf.at(id); }
    bool runsBack(const GrowthEdge& edge) const { return slotOf(edge.to) <= slotOf(edge.from); }

    /// Counts from the last forms, so that forms which merge stand side by side.
    void assignColumns()
    {
        std::vector<std::size_t> toEnd(m_family.members.size());
        std::vector<GrowthEdge> lastFirst = m_family.edges;
        std::ranges::sort(lastFirst, std::greater(),
                          [this](const GrowthEdge& edge) { return slotOf(edge.from); });
        for (const GrowthEdge& edge : lastFirst) {
            if (!runsBack(edge)) {
                toEnd[slotOf(edge.from)] =
                    std::max(toEnd[slotOf(edge.from)], toEnd[slotOf(edge.to)] + 1);
            }
        }
        m_columns.resize(std::ranges::max(toEnd) + 1);
        for (std::size_t slot = 0; slot < toEnd.size(); ++slot) {
            m_slots.push_back(
                {.species = m_family.members[slot], .column = m_columns.size() - 1 - toEnd[slot]});
        }
    }

    void threadEdges()
    {
        for (const GrowthEdge& edge : m_family.edges) {
            m_conditionsInto[edge.to].insert(edge.condition);
            if (runsBack(edge)) {
                continue;
            }
            std::vector<std::size_t>& thread = m_threads[edge] = {slotOf(edge.from)};
            const std::size_t target = slotOf(edge.to);
            for (std::size_t column = m_slots[thread.back()].column + 1;
                 column < m_slots[target].column; ++column) {
                m_slots.push_back({.column = column, .feeders = {thread.back()}});
                thread.push_back(m_slots.size() - 1);
            }
            m_slots[target].feeders.push_back(thread.back());
            thread.push_back(target);
        }
    }

    /// Centres a slot on those that feed it, or takes the first free row below that.
    double assignRow(std::size_t index) // NOLINT(misc-no-recursion): as deep as the chain is long
    {
        Slot& slot = m_slots[index];
        if (slot.row) {
            return *slot.row;
        }
        double wanted = 0;
        for (const std::size_t feeder : slot.feeders) {
            wanted += assignRow(feeder) / static_cast<double>(slot.feeders.size());
        }
        if (slot.feeders.empty()) {
            for (std::size_t column = slot.column; column < m_columns.size(); ++column) {
                wanted = std::max(wanted, m_columns[column].freeRow);
            }
        }
        const double row = std::max(wanted, m_columns[slot.column].freeRow);
        m_columns[slot.column].freeRow = row + 1;
        slot.row = row;
        return row;
    }

    double labelY(const GrowthEdge& edge) const
    {
        const std::set<Condition>& stack = m_conditionsInto.at(edge.to);
        const auto place =
            static_cast<double>(std::distance(stack.begin(), stack.find(edge.condition)));
        return m_slots[slotOf(edge.to)].middleY()
               + (place - static_cast<double>(stack.size() - 1) / 2) * (edgeLabelHeight + 1);
    }

    /// Where an edge passes each of its slots: at the label for the last, else in the middle.
    double threadY(const GrowthEdge& edge, std::size_t step) const
    {
        const std::vector<std::size_t>& thread = m_threads.at(edge);
        return step + 1 == thread.size() ? labelY(edge) : m_slots[thread[step]].middleY();
    }

    void sizeColumns()
    {
        for (const Slot& slot : m_slots) {
            if (slot.species) {
                m_columns[slot.column].card =
                    std::max(m_columns[slot.column].card, m_metrics.cardWidth(*slot.species));
            }
        }
        for (const GrowthEdge& edge : m_family.edges) {
            Column& target = m_columns[m_slots[slotOf(edge.to)].column];
            target.label = std::max(target.label, m_metrics.labelWidth(edge.condition));
            target.bend = std::max(target.bend, straightRoom);
            if (runsBack(edge)) {
                target.bend = std::max(target.bend, bendRoom / 2);
                if (const std::size_t next = m_slots[slotOf(edge.from)].column + 1;
                    next < m_columns.size()) {
                    m_columns[next].bend = bendRoom;
                }
                continue;
            }
            const std::vector<std::size_t>& thread = m_threads.at(edge);
            for (std::size_t step = 1; step < thread.size(); ++step) {
                if (std::abs(threadY(edge, step) - threadY(edge, step - 1)) > 0.5) {
                    m_columns[m_slots[thread[step]].column].bend = bendRoom;
                }
            }
        }
        for (Column& column : m_columns) {
            column.left = m_layout.width;
            m_layout.width = column.right();
            m_layout.height =
                std::max(m_layout.height, (column.freeRow - 1) * rowPitch + cardHeight);
        }
    }

    void placeCards()
    {
        for (const SpeciesId member : m_family.members) {
            const Slot& slot = m_slots[slotOf(member)];
            const Column& column = m_columns[slot.column];
            m_layout.cards.push_back(
                {member,
                 {column.cardLeft(), slot.middleY() - cardHeight / 2, column.card, cardHeight}});
            for (const Condition condition : m_conditionsInto[member]) {
                const double y = labelY({member, member, condition});
                m_layout.labels.push_back(
                    {member,
                     condition,
                     {column.labelLeft(), y - edgeLabelHeight / 2, column.label, edgeLabelHeight},
                     {column.cardLeft(), y}});
            }
        }
    }

    void placeEdges()
    {
        std::size_t lanes = 0;
        for (const GrowthEdge& edge : m_family.edges) {
            m_layout.edges.push_back(
                {edge, runsBack(edge) ? routeBack(edge, lanes++) : routeForward(edge),
                 runsBack(edge)});
        }
    }

    std::vector<Point> routeForward(const GrowthEdge& edge) const
    {
        const std::vector<std::size_t>& thread = m_threads.at(edge);
        std::vector<Point> points;
        for (std::size_t step = 0; step < thread.size(); ++step) {
            const Column& column = m_columns[m_slots[thread[step]].column];
            if (step > 0) {
                points.push_back({column.labelLeft(), threadY(edge, step)});
            }
            if (step + 1 < thread.size()) {
                points.push_back({column.right(), threadY(edge, step)});
            }
        }
        return points;
    }

    std::vector<Point> routeBack(const GrowthEdge& edge, std::size_t lane)
    {
        const Slot& source = m_slots[slotOf(edge.from)];
        const double start = m_columns[source.column].right();
        const double end = m_columns[m_slots[slotOf(edge.to)].column].labelLeft();
        const double reach =
            14 - 4 * static_cast<double>(lane % 3); // keeps neighbouring lanes apart
        m_layout.height += lane == 0 ? 2 * laneGap : laneGap;
        m_layout.width = std::max(m_layout.width, start + reach);
        const double laneY = m_layout.height;
        return {{start, source.middleY()},   {start + reach, source.middleY()},
                {start + reach, laneY},      {end - reach, laneY},
                {end - reach, labelY(edge)}, {end, labelY(edge)}};
    }

    const Family& m_family;
    const LayoutMetrics& m_metrics;
    std::map<SpeciesId, std::size_t> m_slotOf;
    std::vector<Slot> m_slots; ///< The members first, in their order.
    std::vector<Column> m_columns;
    std::map<GrowthEdge, std::vector<std::size_t>> m_threads;
    std::map<SpeciesId, std::set<Condition>> m_conditionsInto;
    FamilyLayout m_layout;
};

} // namespace

FamilyLayout layOutFamily(const Family& family, const LayoutMetrics& metrics)
{
    return FamilyArranger(family, metrics).arrange();
}

} // namespace grownups
