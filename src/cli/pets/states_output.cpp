#include "cli/pets/states_output.h"

#include "cli/growth/monster_options.h"
#include "core/pets/odds_by_level.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/pets/pet_text.h"

namespace grownups::cli {

using namespace Qt::StringLiterals;

namespace {

MonsterOdds withoutSex(const PossibleStates& states)
{
    MonsterOdds merged;
    for (const auto& [state, chance] : states.odds()) {
        Monster monster = state.dead ? Monster{.species = state.species, .dead = true} : state;
        monster.sex = Sex::Male;
        merged[monster] += chance;
    }
    return merged;
}

} // namespace

QJsonArray statesJson(const PossibleStates& states, const Game& game)
{
    QJsonArray all;
    for (const auto& [monster, chance] : withoutSex(states)) {
        QJsonObject state = toJson(monster, game);
        state.remove(u"sex");
        state.remove(u"hp");
        state.insert(u"probability", chance);
        all << state;
    }
    return all;
}

QStringList statesLines(const PossibleStates& states, const Game& game)
{
    QStringList lines;
    const auto add = [&lines](double chance, const QString& what) {
        lines << text::Figures::percent(chance).rightJustified(9) + u"  "_s + what;
    };
    for (const auto& [level, form, maxHp] : oddsByLevel(states)) {
        add(maxHp.total(), text::fill(Cli::tr("%1, level %2, %3"), game[form].name, level,
                                      text::PetText::hpRange(maxHp.range())));
    }
    if (states.chanceOfDeath() > 0) {
        add(states.chanceOfDeath(), Cli::tr("dead"));
    }
    return lines;
}

} // namespace grownups::cli
