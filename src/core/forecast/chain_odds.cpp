#include "core/forecast/chain_odds.h"

namespace grownups {

namespace {

/// Faces never get likelier as they rise, so the ends tell whether all are equal.
bool isLargeFairDie(std::span<const double> faces)
{
    constexpr std::size_t fewFaces = 8;
    return faces.size() > fewFaces && faces.front() == faces.back();
}

} // namespace

ChainOdds::ChainOdds(const KillChain& chain, const MonsterOdds& starts, Tails tails)
    : m_chain(chain),
      m_negligible(negligibleFor(tails)),
      m_odds(chain.size()),
      m_next(chain.size()),
      m_begin(chain.size())
{
    for (const auto& [monster, odds] : starts) {
        const std::size_t state = chain.stateOf(monster);
        m_odds[state] += odds;
        m_begin = std::min(m_begin, state);
        m_end = std::max(m_end, state + 1);
    }
}

bool ChainOdds::advance()
{
    std::size_t begin = m_chain.size();
    std::size_t end = 0;
    const auto reach = [&](std::size_t first, std::size_t last) {
        begin = std::min(begin, first);
        end = std::max(end, last + 1);
    };
    bool moved = false;
    std::vector<Sources> even;
    forEach([&](const KillChain::Rung& rung, std::size_t state, double odds) {
        if (odds < m_negligible) {
            return;
        }
        const std::span<const double> faces = m_chain.facesOf(rung);
        const std::size_t room = rung.last() - state;
        if (faces.empty() || (room == 0 && rung.exit == state)) {
            m_next[state] += odds;
            reach(state, state);
            return;
        }
        moved = true;
        const std::size_t gains = std::min(room, faces.size());
        if (!isLargeFairDie(faces)) {
            for (std::size_t face = 0; face < gains; ++face) {
                m_next[state + 1 + face] += odds * faces[face];
            }
        } else if (even.empty() || even.back().rung != &rung) {
            even.push_back({&rung, state, state + 1});
        } else {
            even.back().end = state + 1;
        }
        if (gains > 0) {
            reach(state + 1, state + gains);
        }
        if (room < faces.size()) {
            m_next[rung.exit] += odds * m_chain.oddsAbove(rung, room);
            reach(rung.exit, rung.exit);
        }
    });
    for (const Sources& sources : even) {
        spreadEvenly(sources);
    }
    for (std::size_t state = m_begin; state < m_end; ++state) {
        m_odds[state] = 0;
    }
    m_odds.swap(m_next);
    m_begin = begin;
    m_end = end;
    return moved;
}

/// Under a fair die each state gets the sum of those within a roll below it. A sliding sum would
/// subtract, and lose the small odds, so this sums blocks of one die's length from both ends.
void ChainOdds::spreadEvenly(const Sources& sources)
{
    const std::span<const double> faces = m_chain.facesOf(*sources.rung);
    const std::size_t last = sources.rung->last();
    const auto oddsAt = [&](std::size_t state) { return state < sources.end ? m_odds[state] : 0; };
    for (std::size_t block = sources.begin; block < sources.end; block += faces.size()) {
        const std::size_t blockEnd = block + faces.size();
        double sum = 0;
        for (std::size_t state = block; state < std::min(blockEnd, last); ++state) {
            sum += oddsAt(state);
            m_next[state + 1] += sum * faces.front();
        }
        sum = 0;
        for (std::size_t state = std::min(blockEnd, sources.end) - 1; state > block; --state) {
            sum += m_odds[state];
            if (state + faces.size() <= last) {
                m_next[state + faces.size()] += sum * faces.front();
            }
        }
    }
}

bool ChainOdds::isSettled() const
{
    bool settled = true;
    const KillChain::Rung* checked = nullptr;
    forEach([&](const KillChain::Rung& rung, std::size_t, double) {
        if (settled && std::exchange(checked, &rung) != &rung) {
            const Monster next = m_chain.monsterAt(rung.exit);
            settled = next.level == rung.top.level && next.species == rung.top.species;
        }
    });
    return settled;
}

void ChainOdds::forEachRun(const KillOdds::RunVisitor& visit) const
{
    forEachRung([&](const KillChain::Rung&, std::size_t begin, std::size_t end) {
        visit(m_chain.monsterAt(begin), std::span(m_odds).subspan(begin, end - begin));
    });
}

} // namespace grownups
