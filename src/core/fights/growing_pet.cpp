#include "core/fights/growing_pet.h"

#include "core/forecast/goal.h"
#include "core/forecast/victims.h"
#include "core/growth/family_line.h"

namespace grownups {

namespace {

/// The pet at a level between its family's cap and its own. Kills did not bring it there, so its HP
/// is taken to have risen evenly.
Monster aboveTheCap(const Monster& atCap, Monster pet, int level)
{
    pet.maxHp =
        atCap.maxHp + (pet.maxHp - atCap.maxHp) * (level - atCap.level) / (pet.level - atCap.level);
    pet.level = level;
    return unhurt(pet);
}

/// As a typical one of its family passes through the lower levels. None for a pet that kills would
/// not have made, such as a drained one.
std::vector<Monster> stagesBelow(const Monster& pet, const Game& game)
{
    const FamilyLine line =
        lineOf(familyOf(pet.species, familiesOf(game.bestiary)), game, ChosenForm::of(pet));
    std::vector<Monster> stages;
    if (line.cap.ending != Cap::Ending::Loops
        && monsterAtLevel(line, pet.level, game).species == pet.species) {
        for (int level = line.start.level; level < pet.level; ++level) {
            const Monster typical = monsterAtLevel(line, level, game);
            stages.push_back(typical.level < level ? aboveTheCap(typical, pet, level) : typical);
        }
    }
    return stages;
}

} // namespace

std::vector<Monster> stagesOf(const Monster& pet, const Game& game)
{
    const Cap cap = capBy(pet, Route::Kills, game);
    const int last = cap.ending == Cap::Ending::Loops ? loopTargetLevel : cap.last.level;
    std::vector<Monster> stages{unhurt(pet)};
    for (Monster grown = pet; grown.level < last && !grown.dead;) {
        grown = strideByKills(grown, game);
        if (grown.level > stages.back().level && !grown.dead) {
            stages.push_back(unhurt(grown));
        }
    }
    return stages;
}

int levelToAttack(int foeLevel, Monster pet, const Game& game)
{
    for (int level = 0; level < levelRange.max; ++level) {
        while (pet.level < level && killsGiveALevel(pet, game)) {
            pet = strideByKills(pet, game);
        }
        Monster monster = pet;
        monster.level = level;
        if (highestAttacked(monster, game) >= foeLevel) {
            return level;
        }
    }
    return levelRange.max;
}

std::optional<Refusal> refusalOf(const Matchup& matchup, std::span<const Monster> stages,
                                 const Game& game)
{
    const Monster& pet = matchup.pet.likeliest();
    const int foeLevel = foeStartsOf(matchup, game).begin()->first.level;
    const Duel duel = likeliestDuelOf(matchup, game);
    const std::optional<Reluctance> reason = reluctanceOf(duel, Vitals::of(pet), foeLevel);
    if (!reason) {
        return std::nullopt;
    }
    const std::optional<Reluctance> healed = reluctanceOf(duel, Vitals::of(unhurt(pet)), foeLevel);
    Refusal refusal{healed.value_or(*reason), threatOf(duel),
                    healed == Reluctance::FoeTooStrong && threatOf(duel) >= pet.maxHp, !healed};
    const auto bold = std::ranges::find_if(stages, [&](const Monster& stage) {
        return stage.level > pet.level
               && !reluctanceOf(duelOf(matchup, stage.species, nullptr, nullptr, game),
                                Vitals::of(stage), foeLevel);
    });
    if (bold != stages.end()) {
        refusal.untilLevel = bold->level;
        refusal.killsReachIt = true;
    } else if (healed == Reluctance::FoeTooStrong) {
        // If kills do bring that level, something else must hold it back from then on.
        const int level = levelToAttack(foeLevel, pet, game);
        if (level > stages.back().level) {
            refusal.untilLevel = level;
        } else {
            refusal.reason = Reluctance::Threat;
        }
    }
    return refusal;
}

std::vector<StageOdds> oddsByStage(Matchup matchup, const Game& game, const Progress& progress)
{
    std::vector<Monster> stages = stagesBelow(matchup.pet.likeliest(), game);
    std::ranges::copy(stagesOf(matchup.pet.likeliest(), game), std::back_inserter(stages));
    std::vector<StageOdds> all;
    for (const Monster& stage : stages) {
        matchup.pet = stage;
        all.push_back({stage, oddsOf(matchup, game, tablePrecision,
                                     partOf(progress, all.size(), stages.size()))});
    }
    return all;
}

} // namespace grownups
