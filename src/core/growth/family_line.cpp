#include "core/growth/family_line.h"

#include "core/growth/birth.h"
#include "core/growth/growth.h"

#include <algorithm>
#include <map>

namespace grownups {

namespace {

/// The forms that kills lead through, until they end, leave these members or come round again.
std::vector<SpeciesId> wayByKills(SpeciesId first, Sex sex, std::span<const SpeciesId> members,
                                  const Game& game)
{
    std::vector<SpeciesId> way{first};
    while (const auto next = successorOf(game[way.back()], sex, GainSource::Kill, game)) {
        if (std::ranges::count(members, next->form) == 0
            || std::ranges::count(way, next->form) > 0) {
            break;
        }
        way.push_back(next->form);
    }
    return way;
}

/// A death or a limit on the way can keep a monster from a form that its species leads to.
bool killsReach(SpeciesId first, const ChosenForm& goal, const Game& game)
{
    if (first == goal.id || game.genocided.contains(first)) {
        return first == goal.id;
    }
    Monster monster = typicalMonster(game[first], game.rules);
    monster.sex = goal.sex.value_or(monster.sex);
    monster.tame = goal.tame.value_or(monster.tame);
    const Cap cap = capBy(monster, Route::Kills, game);
    const int highest = cap.ending == Cap::Ending::Loops ? levelRange.max : cap.last.level;
    while (monster.species != goal.id && monster.level < highest) {
        monster = strideByKills(monster, game);
    }
    return monster.species == goal.id || cap.last.species == goal.id
           || (cap.ending == Cap::Ending::Dies && cap.fatalForm == goal.id);
}

/// The longest way, and of equally long ones the one that starts at the lowest level.
std::vector<SpeciesId> trunkOf(std::span<const SpeciesId> members, const Game& game,
                               const std::optional<ChosenForm>& through)
{
    std::vector<std::vector<SpeciesId>> ways;
    for (const SpeciesId first : members) {
        const Sex usual = game[first].usualSex();
        ways.push_back(
            wayByKills(first, through ? through->sex.value_or(usual) : usual, members, game));
    }
    std::ranges::stable_sort(ways, std::greater(), [&](const std::vector<SpeciesId>& way) {
        return std::pair(way.size(), -game[way.front()].baseLevel);
    });
    // The way that starts at the form itself always passes through it.
    return *std::ranges::find_if(ways, [&](const std::vector<SpeciesId>& way) {
        return !through
               || (std::ranges::count(way, through->id) > 0
                   && killsReach(way.front(), *through, game));
    });
}

int levelAfter(int earlierLevel, const Species& form, const Monster& start, const Game& game)
{
    return levelRange.clamp(std::max(
        growsOnEveryKill(start, game.rules.growth) ? 0 : form.baseLevel, earlierLevel + 1));
}

/// Off the trunk, a form is taken at the earliest level that any form before it allows.
int levelOffTrunk(const FamilyLine& line, const Species& species, const Game& game)
{
    std::optional<int> earliest;
    for (const FamilyLine::Form& form : line.forms) {
        if (std::ranges::count(edgesFrom(game[form.species]), species.id, &GrowthEdge::to) > 0) {
            earliest = std::min(earliest.value_or(levelRange.max),
                                levelAfter(form.level, species, line.start, game));
        }
    }
    return earliest.value_or(typicalMonster(species, game.rules).level);
}

void addLinks(FamilyLine& line, std::span<const SpeciesId> members, const Game& game)
{
    const auto order = [&](SpeciesId id) { return std::ranges::find(members, id); };
    for (std::size_t from = 0; from < line.forms.size(); ++from) {
        for (const GrowthEdge& edge : edgesFrom(game[line.forms[from].species])) {
            const FamilyLine::Form* target = line.find(edge.to);
            if (target == nullptr) {
                continue;
            }
            const auto to = static_cast<std::size_t>(target - line.forms.data());
            const bool onTrunk = std::max(from, to) < line.trunkLength;
            if (!onTrunk || to != from + 1) {
                line.links.push_back({from, to, edge.condition,
                                      onTrunk ? to <= from : order(edge.to) <= order(edge.from)});
            }
        }
    }
}

/// Each form off the trunk takes the nearest lane in which its tile, or its way to its own cap,
/// touches no other. They are tried below and above in turn.
void assignLanes(FamilyLine& line)
{
    constexpr int tileReach = 2;
    std::map<int, std::vector<Range>> taken;
    for (FamilyLine::Form& form : std::span(line.forms).subspan(line.trunkLength)) {
        const Range needed{form.level,
                           (form.ownCap ? form.ownCap->last.level : form.level) + tileReach};
        const auto touches = [&](const Range& other) {
            return needed.min < other.max && other.min < needed.max;
        };
        for (form.lane = 1; std::ranges::any_of(taken[form.lane], touches);) {
            form.lane = form.lane > 0 ? -form.lane : 1 - form.lane;
        }
        taken[form.lane].push_back(needed);
        line.lanes = line.lanes.including(form.lane);
    }
}

} // namespace

std::span<const SpeciesId> formsAround(SpeciesId own, const Family& family)
{
    const std::size_t count = std::min(mostFormsShown, family.members.size());
    const auto place =
        static_cast<std::size_t>(std::ranges::find(family.members, own) - family.members.begin());
    return std::span(family.members)
        .subspan(std::min(place - std::min(place, count / 2), family.members.size() - count),
                 count);
}

const FamilyLine::Form* FamilyLine::find(SpeciesId species) const
{
    const auto found = std::ranges::find(forms, species, &Form::species);
    return found == forms.end() ? nullptr : &*found;
}

int FamilyLine::reach() const
{
    const auto levelOf = [](const Cap& end) {
        return end.ending == Cap::Ending::Loops ? 0 : end.last.level;
    };
    int highest = levelOf(cap);
    for (const Form& form : forms) {
        highest = std::max({highest, form.level, form.ownCap ? levelOf(*form.ownCap) : 0});
    }
    return highest;
}

FamilyLine lineOf(const Family& family, const Game& game, std::optional<ChosenForm> through)
{
    const std::span<const SpeciesId> members =
        formsAround(through ? through->id : family.members.front(), family);
    const std::vector<SpeciesId> trunk = trunkOf(members, game, through);

    FamilyLine line{.trunkLength = trunk.size(),
                    .start = typicalMonster(game[trunk.front()], game.rules),
                    .formsLeftOut = family.members.size() - members.size()};
    line.start.sex = through ? through->sex.value_or(line.start.sex) : line.start.sex;
    line.start.tame = through ? through->tame.value_or(line.start.tame) : line.start.tame;
    line.cap = capBy(line.start, Route::Kills, game);
    for (const SpeciesId id : trunk) {
        line.forms.push_back({id, line.forms.empty() ? line.start.level
                                                     : levelAfter(line.forms.back().level, game[id],
                                                                  line.start, game)});
        FamilyLine::Form& form = line.forms.back();
        form.needsMagic = line.cap.ending == Cap::Ending::Stops && form.level > line.cap.last.level
                          && form.level <= capBy(line.start, Route::Potions, game).last.level;
    }
    for (const SpeciesId id : members) {
        if (line.find(id) != nullptr) {
            continue;
        }
        FamilyLine::Form form{id, levelOffTrunk(line, game[id], game)};
        if (!successorOf(game[id], game[id].usualSex(), GainSource::Kill, game)) {
            form.ownCap =
                capBy(typicalMonster(game[id], game.rules, form.level), Route::Kills, game);
        }
        line.forms.push_back(form);
    }
    addLinks(line, members, game);
    assignLanes(line);
    return line;
}

Monster monsterAtLevel(const FamilyLine& line, int level, const Game& game)
{
    Monster monster = line.start;
    if (level < monster.level) {
        monster = typicalMonster(game[monster.species], game.rules, level);
        monster.sex = line.start.sex;
        return monster;
    }
    const int highest =
        line.cap.ending == Cap::Ending::Loops ? levelRange.max : line.cap.last.level;
    while (monster.level < std::min(level, highest)) {
        monster = strideByKills(monster, game);
    }

    monster.hp = monster.maxHp;
    return monster;
}

} // namespace grownups
