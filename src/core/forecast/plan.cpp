#include "core/forecast/plan.h"

#include "core/growth/growth.h"

namespace grownups {

namespace {

/// Part of the future, in which the kills so far and the monster are independent. Killing up to a
/// goal ties the two together, and so splits a branch.
struct Branch {
    Distribution kills; ///< Adds up to the branch's own odds.
    MonsterOdds monsters;
};

/// The level at which kills alone meet a goal, on victims that always count.
std::optional<int> levelOnMeeting(const Goal& goal, const Monster& start, const Game& game)
{
    const int victimLevel = game.rules.growth.capDependsOnVictims() ? levelRange.max : 0;
    const KillPath path = killPathOf(goal, start, {VictimMix::ofLevel(victimLevel)}, game);
    return path.arrives() ? std::optional(path.last.level) : std::nullopt;
}

class PlanRun
{
public:
    PlanRun(const PossibleStates& start, const PlanSetting& setting, const Game& game)
        : m_setting(setting),
          m_game(game),
          m_start(start.youngest()),
          m_branches{{Distribution::certainly(0), {}}}
    {
        for (const auto& [monster, odds] : start.odds()) {
            m_branches.front().monsters[unhurt(monster)] += odds;
        }
    }

    void take(const PlanStep& step, const Progress& progress)
    {
        if (!step.isKills()) {
            repeat(eventOf(step.kind.event), step.count, progress);
            return;
        }
        const Prey prey = preyFor(step);
        switch (step.kind.until) {
        case Until::Count: kill(step.count, prey, progress); break;
        case Until::NextForm: killTo(ownGoal({TargetKind::NextForm}), prey, progress); break;
        case Until::Cap: killTo(ownGoal({TargetKind::Cap}), prey, progress); break;
        case Until::Level: killTo(ownGoal({TargetKind::Level, step.count}), prey, progress); break;
        case Until::Target: killTo(sharedGoal(), prey, progress); break;
        }
    }

    PlanOutcome finish()
    {
        for (const Branch& branch : m_branches) {
            const double share = branch.kills.total();
            double alive = 0;
            for (const auto& [monster, odds] : branch.monsters) {
                (monster.dead ? m_outcome.dead : m_outcome.ends[monster]) += share * odds;
                alive += monster.dead ? 0 : odds;
            }
            m_outcome.kills.add(branch.kills, alive);
        }
        return std::move(m_outcome);
    }

private:
    using GoalFor = std::function<Goal(const Monster&)>;

    /// "The next form" depends on where each monster stands.
    GoalFor ownGoal(const Target& target) const
    {
        return
            [this, target](const Monster& monster) { return goalOf(target, {}, monster, m_game); };
    }

    /// The plan's target, which a monster has also met if earlier steps took it beyond that form.
    GoalFor sharedGoal() const
    {
        const Goal& target = m_setting.target;
        return [this, target,
                level = levelOnMeeting(target, m_start, m_game)](const Monster& monster) {
            const bool isBeyond =
                level && monster.level >= *level && !levelOnMeeting(target, monster, m_game);
            return isBeyond ? Goal() : target;
        };
    }

    Prey preyFor(const PlanStep& step) const
    {
        Prey prey = m_setting.prey;
        if (step.victims == StepVictims::Level) {
            prey.mix = VictimMix::ofLevel(step.victimLevel);
        } else if (step.victims == StepVictims::Depth) {
            prey.mix = VictimMix::ofFloor({step.depth, m_setting.heroLevel}, m_game);
        }
        return prey;
    }

    void kill(int count, const Prey& prey, const Progress& progress)
    {
        for (Branch& branch : m_branches) {
            const auto odds = KillOdds::of(branch.monsters, prey, m_game);
            odds->advanceBy(count, progress);
            branch.monsters = odds->byMonster();
            branch.kills = branch.kills.plus(Distribution::certainly(count));
        }
    }

    void killTo(const GoalFor& goalFor, const Prey& prey, const Progress& progress)
    {
        std::map<Monster, Distribution> killsByEnd;
        for (const Branch& branch : m_branches) {
            const double share = branch.kills.total();
            for (const auto& [goal, starts] : byGoal(branch, goalFor, progress)) {
                const Arrivals arrivals = arrivalsOf(goal, starts, prey, m_game, progress);
                m_outcome.dead += share * arrivals.dead;
                m_outcome.stalled += share * (arrivals.stalled + arrivals.unlisted);
                m_outcome.isCutShort = m_outcome.isCutShort || arrivals.unlisted > 0;
                for (const auto& [end, kills] : arrivals.killsByEnd) {
                    killsByEnd[end].add(branch.kills.plus(kills));
                }
            }
        }
        m_branches.clear();
        for (auto& [end, kills] : killsByEnd) {
            m_branches.push_back({std::move(kills), {{end, 1}}});
        }
    }

    static std::vector<std::pair<Goal, MonsterOdds>>
    byGoal(const Branch& branch, const GoalFor& goalFor, const Progress& progress)
    {
        std::vector<std::pair<Goal, MonsterOdds>> groups;
        for (const auto& [monster, odds] : branch.monsters) {
            checkIn(progress, 0);
            const Goal goal = goalFor(monster);
            const auto group =
                std::ranges::find(groups, goal, &std::pair<Goal, MonsterOdds>::first);
            (group != groups.end() ? *group : groups.emplace_back(goal, MonsterOdds()))
                .second[monster] = odds;
        }
        return groups;
    }

    void repeat(const Event& event, int count, const Progress& progress)
    {
        for (Branch& branch : m_branches) {
            for (int done = 0; done < count; ++done) {
                checkIn(progress, static_cast<double>(done) / count);
                for (const auto& [monster, odds] : branch.monsters) {
                    if (!m_outcome.caveat && !monster.dead) {
                        m_outcome.caveat = caveatOf(monster, event, m_game);
                    }
                }
                branch.monsters = afterEveryRoll(branch.monsters, event, m_game);
            }
        }
    }

    const PlanSetting& m_setting;
    const Game& m_game;
    Monster m_start;
    std::vector<Branch> m_branches;
    PlanOutcome m_outcome;
};

} // namespace

double PlanOutcome::meanOf(int Monster::*figure) const
{
    Distribution figures;
    for (const auto& [monster, odds] : ends) {
        figures.add(monster.*figure, odds);
    }
    return figures.mean();
}

std::optional<Monster> PlanOutcome::likeliestEnd() const
{
    std::map<SpeciesId, double> forms;
    for (const auto& [monster, odds] : ends) {
        forms[monster.species] += odds;
    }
    const auto best = std::ranges::max_element(
        ends, {}, [&](const auto& end) { return std::pair(forms[end.first.species], end.second); });
    return best == ends.end() ? std::nullopt : std::optional(best->first);
}

PlanOutcome outcomeOf(const Plan& plan, const PossibleStates& start, const PlanSetting& setting,
                      const Game& game, const Progress& progress)
{
    PlanRun run(start, setting, game);
    for (std::size_t step = 0; step < plan.size(); ++step) {
        run.take(plan[step], partOf(progress, step, plan.size()));
    }
    return run.finish();
}

std::optional<NowOrLater> nowOrLater(const Goal& target, const Monster& start, const Game& game)
{
    const std::optional<int> level = levelOnMeeting(target, start, game);
    if (!level || *level < start.level + 2 || caveatOf(start, event::Wraith(), game)) {
        return std::nullopt;
    }
    const PlanStep corpse{stepOf<event::Wraith>, 1};
    const PlanStep rest{killsUntil(Until::Target)};
    return NowOrLater{{corpse, rest}, {{killsUntil(Until::Level), *level - 1}, corpse, rest}};
}

} // namespace grownups
