#include "core/odds/chances.h"

namespace grownups {

int RolledChances::sum(int dice, int sides)
{
    int total = 0;
    for (int die = 0; die < dice && sides > 0; ++die) {
        total += m_random.roll(sides);
    }
    return total;
}

bool EveryChance::happens(int times, int outOf)
{
    if (times <= 0 || times >= outOf) {
        return times > 0;
    }
    if (m_position == m_questions.size()) {
        m_questions.push_back({.oddsOfYes = static_cast<double>(times) / outOf});
    }
    return m_questions[m_position++].answer == 1;
}

int EveryChance::sum(int dice, int sides)
{
    if (dice <= 0 || sides <= 0) {
        return 0;
    }
    if (m_position == m_questions.size()) {
        std::vector<double>& odds = m_sums[{dice, sides}];
        if (odds.empty()) {
            odds = sumOdds(dice, sides);
        }
        m_questions.push_back({.answer = dice, .lastAnswer = dice * sides, .oddsOfSums = &odds});
    }
    return m_questions[m_position++].answer;
}

double EveryChance::odds() const
{
    double odds = 1;
    for (const Question& question : m_questions) {
        if (question.oddsOfSums != nullptr) {
            odds *= (*question.oddsOfSums)[static_cast<std::size_t>(question.answer)];
        } else {
            odds *= question.answer == 1 ? question.oddsOfYes : 1 - question.oddsOfYes;
        }
    }
    return odds;
}

bool EveryChance::next()
{
    // An odometer, but later questions are forgotten: they may depend on earlier answers.
    m_position = 0;
    while (!m_questions.empty() && m_questions.back().answer == m_questions.back().lastAnswer) {
        m_questions.pop_back();
    }
    if (m_questions.empty()) {
        return false;
    }
    ++m_questions.back().answer;
    return true;
}

std::vector<double> sumOdds(int dice, int sides)
{
    const auto faces = static_cast<std::size_t>(sides);
    std::vector<double> odds{1.0};
    for (int die = 0; die < dice; ++die) {
        std::vector<double> next(odds.size() + faces);
        for (std::size_t sum = 0; sum < odds.size(); ++sum) {
            const double share = odds[sum] / sides;
            for (std::size_t face = 1; face <= faces; ++face) {
                next[sum + face] += share;
            }
        }
        odds = std::move(next);
    }
    return odds;
}

} // namespace grownups
