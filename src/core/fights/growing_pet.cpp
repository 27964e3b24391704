#include "core/fights/growing_pet.h"

#include "core/forecast/victims.h"
#include "core/growth/family_line.h"

namespace grownups {

std::vector<Monster> stagesOf(const Monster& pet, const Game& game)
{
    constexpr int lastLevelOfLoop = 50;
    const FamilyLine line =
        lineOf(familyOf(pet.species, familiesOf(game.bestiary)), game, ChosenForm::of(pet));
    const int last = line.cap.ending == Cap::Ending::Loops ? lastLevelOfLoop : line.cap.last.level;
    std::vector<Monster> stages;
    for (int level = std::min(pet.level, line.start.level); level <= last; ++level) {
        stages.push_back(monsterAtLevel(line, level, game));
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
    Refusal refusal{healed.value_or(*reason), threatOf(duel), !healed};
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
        if (stages.empty() || level > stages.back().level) {
            refusal.untilLevel = level;
        } else {
            refusal.reason = Reluctance::Threat;
        }
    }
    return refusal;
}

std::vector<StageOdds> oddsByStage(Matchup matchup, const Game& game, const Progress& progress)
{
    const std::vector<Monster> stages = stagesOf(matchup.pet.likeliest(), game);
    std::vector<StageOdds> all;
    for (const Monster& stage : stages) {
        matchup.pet = stage;
        all.push_back({stage, oddsOf(matchup, game, tablePrecision,
                                     partOf(progress, all.size(), stages.size()))});
    }
    return all;
}

} // namespace grownups
