#include "views/growth/map/map_marker.h"

#include "core/growth/growth.h"
#include "core/pets/odds_by_level.h"
#include "views/theme/motion.h"

namespace grownups {

namespace {

double exactLevelOf(const Monster& monster, const Game& game)
{
    if (monster.dead || capBy(monster, Route::Kills, game).last.level == monster.level) {
        return monster.level;
    }
    Monster below = monster;
    below.level = std::max(0, monster.level - 1);
    const int from = monster.level > 0 ? thresholdOf(below, game).value + 1 : 0;
    const int to = thresholdOf(monster, game).value + 1;
    // It stays short of the next level, however many HP it has to spare.
    constexpr double furthest = 0.8;
    return monster.level
           + (to > from
                  ? furthest * std::clamp(1.0 * (monster.maxHp - from) / (to - from), 0.0, 1.0)
                  : 0);
}

void play(QVariantAnimation& animation, double from, double to, int normalMs)
{
    if (const int duration = pacedMs(normalMs); duration > 0) {
        animation.setKeyValues({{0, from}, {1, to}});
        animation.setDuration(duration);
        animation.start();
    }
}

} // namespace

MapMarker::MapMarker(QObject* parent) : QObject(parent)
{
    for (QVariantAnimation* animation : {&m_glide, &m_ripple}) {
        animation->setEasingCurve(QEasingCurve::OutCubic);
        connect(animation, &QVariantAnimation::valueChanged, this, &MapMarker::moved);
        connect(animation, &QVariantAnimation::finished, this, &MapMarker::moved);
    }
}

void MapMarker::show(const Results& results)
{
    const Monster& monster = results.monster();
    const double from = level();
    const SpeciesId start = firstInFamily(results.timeline, results.row).species;
    const bool isSameMonster = std::exchange(m_start, start) == start;
    const bool isOtherMoment = std::exchange(m_row, results.row) != results.row;
    const bool isOtherForm = std::exchange(m_form, monster.species) != monster.species;
    m_spread.reset();
    if (const PossibleStates states = results.states(); !states.isCertain() && !monster.dead) {
        const std::vector<LevelOdds> levels = oddsByLevel(states);
        const auto placeOf = [&](const LevelOdds& odds, int maxHp) {
            return exactLevelOf({odds.form, monster.sex, odds.level, maxHp, maxHp}, results.game());
        };
        m_spread = {placeOf(levels.front(), levels.front().maxHp.range().min),
                    placeOf(levels.back(), levels.back().maxHp.range().max)};
    }
    const double destination = exactLevelOf(monster, results.game());
    if (std::exchange(m_destination, destination) != destination || isOtherForm) {
        m_glide.stop();
        m_ripple.stop();
    }
    // It glides from one moment of a history to another, and jumps to another monster.
    if (isSameMonster && isOtherMoment) {
        play(m_glide, from, destination, 300);
        if (isOtherForm && destination > from) {
            play(m_ripple, 0, 1, 1100);
        }
    }
}

double MapMarker::level() const
{
    return m_glide.state() == QAbstractAnimation::Running ? m_glide.currentValue().toDouble()
                                                          : m_destination;
}

std::optional<double> MapMarker::ripple() const
{
    return m_ripple.state() == QAbstractAnimation::Running
               ? std::optional(m_ripple.currentValue().toDouble())
               : std::nullopt;
}

} // namespace grownups
