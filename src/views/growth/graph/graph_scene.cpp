#include "views/growth/graph/graph_scene.h"

#include "core/growth/family_packing.h"

namespace grownups {

namespace {

/// Above the first column, where it moves no other card.
constexpr QPointF lonerCorner(0, -cardHeight - familyGap);

FamilyItem& familyItemOf(const CardItem& card)
{
    return dynamic_cast<FamilyItem&>(*card.parentItem());
}

} // namespace

GraphScene::GraphScene(QObject* parent) : QGraphicsScene(parent), m_marker(new MarkerItem)
{
    setItemIndexMethod(NoIndex);
    addItem(m_marker);
}

void GraphScene::display(const Results& results, const GrowthOutlook& outlook, Colouring colouring)
{
    const bool newOverview =
        results.overview != m_overview || m_language != text::currentLanguage();
    if (newOverview && !layoutSuits(*results.overview)) {
        layOut(*results.overview);
    }
    m_overview = results.overview;
    if (std::exchange(m_colouring, colouring) != colouring || newOverview) {
        for (FamilyItem* family : m_families) {
            family->display(*m_overview, colouring);
        }
    }
    showLoner(results, outlook.family);
    markCurrent(results, outlook.progress);
}

void GraphScene::unmark()
{
    CardItem& card = *m_cards.at(m_current.value());
    card.setCurrent(false);
    familyItemOf(card).setCurrent(false);
    m_marker->hide();
}

const CardItem* GraphScene::card(SpeciesId id) const
{
    const auto found = m_cards.find(id);
    return found == m_cards.end() ? nullptr : found->second;
}

const CardItem* GraphScene::cardAt(const QPointF& place, double zoom) const
{
    for (const QGraphicsItem* item : items(place)) {
        const auto* family = dynamic_cast<const FamilyItem*>(item);
        if (family != nullptr && zoom < readableZoom) {
            return family->summaryCardAt(family->mapFromScene(place), zoom);
        }
        if (const auto* card = dynamic_cast<const CardItem*>(item);
            card != nullptr && zoom >= readableZoom) {
            return card;
        }
    }
    return nullptr;
}

void GraphScene::fadeAllBut(const std::optional<std::set<SpeciesId>>& matches)
{
    constexpr double faded = 0.25;
    for (FamilyItem* family : m_families) {
        const bool isFound =
            !matches || std::ranges::any_of(family->cards(), [&](const CardItem* card) {
                return matches->contains(card->species());
            });
        family->setOpacity(isFound ? 1 : faded);
    }
}

void GraphScene::paintWholeFamilies(QPainter& painter, const QRectF& source)
{
    QList<QGraphicsItem*> hidden;
    for (QGraphicsItem* item : items()) {
        if (item->parentItem() == nullptr && item->isVisible()
            && !source.contains(item->sceneBoundingRect())) {
            item->hide();
            hidden << item;
        }
    }
    render(&painter, QRectF({}, source.size()), source);
    std::ranges::for_each(hidden, &QGraphicsItem::show);
}

bool GraphScene::layoutSuits(const GameOverview& overview) const
{
    if (!m_overview || m_language != text::currentLanguage()
        || m_overview->game.id != overview.game.id || m_overview->families != overview.families) {
        return false;
    }
    return std::ranges::all_of(m_cards, [&](const auto& card) {
        return overview.game.bestiary.contains(card.first)
               && overview.game[card.first].name == m_overview->game[card.first].name;
    });
}

void GraphScene::layOut(const GameOverview& overview)
{
    m_language = text::currentLanguage();
    m_loner.reset();
    // From the last, which the scene finds soonest.
    for (; !m_families.empty(); m_families.pop_back()) {
        delete m_families.back();
    }
    m_cards.clear();
    m_current.reset();
    m_start.reset();

    const LayoutMetrics metrics = FamilyItem::metrics(overview.game);
    std::vector<FamilyLayout> layouts;
    layouts.reserve(overview.families.size());
    for (const Family& family : overview.families) {
        layouts.push_back(layOutFamily(family, metrics));
    }
    const std::vector<Point> corners = packFamilies(layouts);
    m_contents = QRectF(0, 0, 300, cardHeight);
    for (std::size_t index = 0; index < layouts.size(); ++index) {
        m_families.push_back(
            addFamily(std::move(layouts[index]), {corners[index].x, corners[index].y}));
        m_contents |= m_families.back()->sceneBoundingRect();
    }
    m_contents.setTop(lonerCorner.y() - familyGap / 2);
}

FamilyItem* GraphScene::addFamily(FamilyLayout layout, const QPointF& corner)
{
    auto* family = new FamilyItem(std::move(layout));
    family->setPos(corner);
    addItem(family);
    for (CardItem* card : family->cards()) {
        m_cards[card->species()] = card;
    }
    return family;
}

void GraphScene::showLoner(const Results& results, const Family& family)
{
    const SpeciesId id = results.monster().species;
    if (m_loner && m_loner->cards().front()->species() != id) {
        m_cards.erase(m_loner->cards().front()->species());
        m_loner.reset();
    }
    if (!m_cards.contains(id)) {
        m_loner.reset(
            addFamily(layOutFamily(family, FamilyItem::metrics(results.game())), lonerCorner));
    }
    if (m_loner) {
        m_loner->display(*m_overview, m_colouring);
    }
}

void GraphScene::markCurrent(const Results& results, double progress)
{
    const Monster& monster = results.monster();
    CardItem& card = *m_cards.at(monster.species);
    if (const auto old = m_current ? m_cards.find(*m_current) : m_cards.end();
        old != m_cards.end() && old->second != &card) {
        old->second->setCurrent(false);
        familyItemOf(*old->second).setCurrent(false);
    }
    card.setCurrent(true);
    familyItemOf(card).setCurrent(true);
    m_current = monster.species;

    // It glides from one moment of a history to another, and jumps to another monster.
    const SpeciesId start = firstInFamily(results.timeline, results.row).species;
    const bool sameMonster = std::exchange(m_start, start) == start;
    const bool otherMoment = std::exchange(m_row, results.row) != results.row;
    m_marker->place(card.sceneBoundingRect(), progress, monster.dead, sameMonster && otherMoment);
}

} // namespace grownups
