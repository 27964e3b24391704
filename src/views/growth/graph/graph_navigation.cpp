#include "views/growth/graph/graph_navigation.h"

namespace grownups {

namespace {

std::optional<NamedSpecies> alongEdge(const Results& results, bool forward)
{
    const Monster& monster = results.monster();
    if (forward) {
        const Species& species = results.game()[monster.species];
        if (const auto next = successorOf(species, monster.sex, GainSource::Kill, results.game())) {
            return NamedSpecies{next->form};
        }
    }
    const Family family = familyOf(monster.species, results.overview->families);
    for (const GrowthEdge& edge : family.edges) {
        if ((forward ? edge.from : edge.to) != monster.species) {
            continue;
        }
        // As a female, it finds its way forward again by the same edge.
        const bool female = !forward && edge.condition == Condition::Female;
        return NamedSpecies{forward ? edge.to : edge.from,
                            female ? std::optional(Sex::Female) : std::nullopt};
    }
    return std::nullopt;
}

std::optional<NamedSpecies> nearestToward(const GraphScene& scene, const CardItem& from,
                                          const QPointF& direction)
{
    const auto anchorOf = [](const QGraphicsItem& card) {
        return card.sceneBoundingRect().topLeft();
    };
    std::optional<NamedSpecies> nearest;
    double leastCost = std::numeric_limits<double>::max();
    for (const QGraphicsItem* item : scene.items()) {
        const auto* card = dynamic_cast<const CardItem*>(item);
        if (card == nullptr) {
            continue;
        }
        const QPointF offset = anchorOf(*card) - anchorOf(from);
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = (offset - ahead * direction).manhattanLength();
        // Cards are wide, so a sideways step counts for less in a column than in a row.
        const double cost = ahead + aside * (direction.x() == 0 ? 0.3 : 4);
        const bool otherFamily = card->parentItem() != from.parentItem();
        if (ahead > (direction.x() == 0 ? 1 : from.boundingRect().width())
            && (otherFamily || direction.x() == 0) && cost < leastCost) {
            leastCost = cost;
            nearest = NamedSpecies{card->species()};
        }
    }
    return nearest;
}

} // namespace

std::optional<NamedSpecies> neighbourOf(const GraphScene& scene, const Results& results,
                                        Qt::Key key)
{
    const CardItem& from = *scene.card(results.monster().species);
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        return nearestToward(scene, from, {0, key == Qt::Key_Up ? -1.0 : 1.0});
    }
    const bool forward = key == Qt::Key_Right;
    const std::optional<NamedSpecies> next = alongEdge(results, forward);
    return next ? next : nearestToward(scene, from, {forward ? 1.0 : -1.0, 0});
}

} // namespace grownups
