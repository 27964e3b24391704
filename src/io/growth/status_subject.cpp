#include "io/growth/status_subject.h"

#include "core/body/experience.h"
#include "core/growth/birth.h"
#include "text/fill.h"
#include "text/species/species_text.h"

namespace grownups::io {

namespace {

/// How much worse its armor is than the species' own. Gear can make it better, but hardly worse.
int armorLacking(const StatusLine& status, const Species& species, const Game& game)
{
    const int own = armorClassOf(species, status.vitals.level, game.rules.body);
    return status.armorClass.value_or(own) - own;
}

/// A newborn can be one level below its base.
int levelsLacking(const StatusLine& status, const Species& species, const Game& game)
{
    const int usual = std::min(species.baseLevel - 1, typicalMonster(species, game.rules).level);
    return std::max(0, usual - status.vitals.level);
}

bool hasOtherAlignment(const StatusLine& status, const Species& species)
{
    return std::clamp(species.alignment, -1, 1) != status.alignment;
}

/// Each way in which a species fits badly costs points. What a monster cannot change, its size and
/// alignment, costs more than its armor and level, which gear and potions can explain.
int misfitOf(const StatusLine& status, const Species& species, const Game& game)
{
    constexpr int perArmorPoint = 2;
    constexpr int perLevelAmiss = 3;
    constexpr int forOtherAlignment = 6;
    constexpr int forOtherSize = 8;
    const int level = status.vitals.level;
    const GrowthRules& rules = game.rules.growth;
    const int limit = std::max(rules.lowestLevelLimit, rules.plainCapOf(species.baseLevel));
    const int levelsTooHigh = species.growsInto
                                  ? std::max(0, level + 1 - game[*species.growsInto].baseLevel)
                                  : std::max(0, level - limit) / 3;
    return perArmorPoint * std::min(4, std::abs(armorLacking(status, species, game)))
           + perLevelAmiss * (std::max(0, species.baseLevel - 1 - level) + levelsTooHigh)
           + (status.size && species.size != status.size ? forOtherSize : 0)
           + (hasOtherAlignment(status, species) ? forOtherAlignment : 0)
           + (species.baseLevel > level ? 1 : 0);
}

/// A player monster goes by the rank that a hero of its level has. These are species too.
bool isAlsoARank(const Species& species)
{
    constexpr auto ranks = std::to_array<std::string_view>(
        {"acolyte", "chieftain", "guide", "ninja", "sergeant", "warrior"});
    return std::ranges::count(ranks, species.name) > 0;
}

} // namespace

StatusSubject StatusSubject::of(const StatusLine& status, const MonsterNames& names,
                                const Game& game)
{
    StatusSubject subject{names.read(status.who, status.tame)};
    if (!subject.species) {
        return subject;
    }
    SpeciesId& best = subject.species->id;
    const std::string namesake = game[best].name + " (";
    for (const Species& other : game.bestiary.all()) {
        if (other.name.starts_with(namesake)
            && misfitOf(status, other, game) < misfitOf(status, game[best], game)) {
            best = other.id;
        }
    }
    subject.doubt = doubtAbout(status, game[best], game);
    return subject;
}

seen::Reading StatusSubject::readingOf(const StatusLine& status, const Game& game) const
{
    if (!species || !isSettled()) {
        return {.vitals = status.vitals, .sex = status.sex};
    }
    return {status.vitals, SpeciesRef{game.id, species->id},
            status.sex ? status.sex : species->sex};
}

QString StatusSubject::doubtAbout(const StatusLine& status, const Species& species,
                                  const Game& game)
{
    constexpr int mostLevelsDrained = 3;
    constexpr int worstCursedArmor = 4;
    const QString kind = text::SpeciesText::withArticle(species);
    if (status.isShapechanger) {
        return text::fill(tr("This is a shapechanger, so it may only look like %1."), kind);
    }
    if ((status.size && status.size != species.size)
        || levelsLacking(status, species, game) > mostLevelsDrained
        || armorLacking(status, species, game) > worstCursedArmor) {
        return text::fill(tr("Its size, level or armor does not fit %1. A hallucinating hero sees "
                             "false names."),
                          kind);
    }
    if (isAlsoARank(species)
        && (hasOtherAlignment(status, species) || levelsLacking(status, species, game) > 0
            || status.vitals.level > game.rules.growth.plainCapOf(species.baseLevel))) {
        return text::fill(tr("Its alignment or level does not fit %1. It may be a player monster "
                             "of that rank."),
                          kind);
    }
    return {};
}

std::vector<SpeciesId> StatusSubject::likelySpecies(const StatusLine& status, const Game& game)
{
    constexpr std::size_t mostOffered = 8;
    constexpr int forSeldomNamed = 10;
    const bool isSteed = status.who.contains(u"saddled") || status.who.contains(u"barded");
    std::vector<std::pair<int, SpeciesId>> ranked;
    for (const Species& species : game.bestiary.all()) {
        const bool isUsualPet = species.is(Trait::Domestic) && (!isSteed || species.symbol == 'u');
        const bool oftenNamed = status.tame ? isUsualPet : species.name == "shopkeeper";
        ranked.emplace_back(misfitOf(status, species, game) + (oftenNamed ? 0 : forSeldomNamed),
                            species.id);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<SpeciesId> likely;
    for (const auto& [misfit, id] : std::span(ranked).first(std::min(ranked.size(), mostOffered))) {
        likely.push_back(id);
    }
    return likely;
}

} // namespace grownups::io
