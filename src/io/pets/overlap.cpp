#include "io/pets/overlap.h"

#include "io/limits.h"

#include <span>

namespace grownups::io {

namespace {

using Keys = std::span<const std::string>;

/// So many sentences in a row hardly ever agree by accident.
constexpr int beyondChance = 8;

/// A status line can lose a later word in the history that it had on the screen.
std::vector<std::string> keysOf(const QStringList& sentences)
{
    std::vector<std::string> keys;
    for (const QString& sentence : sentences) {
        const qsizetype hp = sentence.startsWith(u"Status") ? sentence.indexOf(u" HP ") : -1;
        const qsizetype end = hp < 0 ? -1 : sentence.indexOf(u')', hp);
        keys.push_back(sentence.left(end < 0 ? longestMessage : std::min(longestMessage, end + 1))
                           .toStdString());
    }
    return keys;
}

KeptMessages lastOf(std::initializer_list<Keys> parts)
{
    KeptMessages all;
    for (const Keys part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    const Keys last = Keys(all).last(std::min(all.size(), mostMessagesKept));
    return {last.begin(), last.end()};
}

/// Lays a paste against what was kept, as two strands of DNA are laid together. A stretch that they
/// share has to run from where one of them begins to where one of them ends. Each sentence that
/// agrees scores a point. One that only one side has costs many, except where those kept have a
/// gap.
class Alignment
{
public:
    /// A place between sentences, as the number of them before it on each side.
    struct Point {
        std::size_t pasted = 0;
        std::size_t kept = 0;
    };

    Alignment(Keys pasted, Keys kept)
        : m_pasted(pasted),
          m_kept(kept),
          m_width(kept.size() + 1),
          m_steps((pasted.size() + 1) * m_width)
    {
        std::vector<int> above(m_width);
        std::vector<int> row(m_width);
        for (std::size_t down = 1; down <= pasted.size(); ++down) {
            std::swap(above, row);
            for (std::size_t across = 1; across < m_width; ++across) {
                const bool isGap = kept[across - 1].empty();
                const bool agrees = pasted[down - 1] == kept[across - 1];
                // A selection can have cut the paste's first sentence.
                const int skipCost = down == 1 ? 1 : beyondChance;
                const std::array scores{agrees ? above[across - 1] + 1 : -beyondChance * 1000,
                                        row[across - 1] - (isGap ? 0 : beyondChance),
                                        above[across] - (isGap ? 0 : skipCost)};
                const auto* best = std::ranges::max_element(scores);
                row[across] = *best;
                m_steps[down * m_width + across] = static_cast<Step>(best - scores.begin());
            }
            offer({down, kept.size()}, row.back());
        }
        // A paste that ends before those kept do is an earlier page, unless it is short.
        for (std::size_t across = 1; across < m_width; ++across) {
            offer({pasted.size(), across}, row[across] >= beyondChance ? row[across] : 0);
        }
    }

    int score() const { return m_score; }
    Point end() const { return m_end; }

    struct Stretch {
        Point start;
        KeptMessages sentences; ///< Those of both sides in order, with the gaps.
    };

    /// Goes back from the end, and marks the sentences that agree.
    Stretch trace(std::vector<Novelty>& novelties) const
    {
        Stretch stretch{m_end};
        for (Point& at = stretch.start; at.pasted > 0 && at.kept > 0;) {
            const Step step = m_steps[at.pasted * m_width + at.kept];
            at.pasted -= step == Step::OnlyKept ? 0 : 1;
            at.kept -= step == Step::OnlyPasted ? 0 : 1;
            stretch.sentences.push_back(step == Step::OnlyKept ? m_kept[at.kept]
                                                               : m_pasted[at.pasted]);
            if (step == Step::Both) {
                novelties[at.pasted] = Novelty::Repeated;
            }
        }
        std::ranges::reverse(stretch.sentences);
        return stretch;
    }

private:
    enum class Step : std::uint8_t { Both, OnlyKept, OnlyPasted };

    void offer(Point end, int score)
    {
        if (score > m_score) {
            m_score = score;
            m_end = end;
        }
    }

    Keys m_pasted;
    Keys m_kept;
    std::size_t m_width;
    std::vector<Step> m_steps; ///< The last step of the best way to each point.
    int m_score = 0;
    Point m_end;
};

} // namespace

Overlap Overlap::none(const QStringList& sentences, const KeptMessages& kept)
{
    const std::vector<std::string> keys = keysOf(sentences);
    const KeptMessages gap(kept.empty() || keys.empty() ? 0 : 1);
    return {std::vector(keys.size(), Novelty::New), lastOf({kept, gap, keys})};
}

Overlap Overlap::of(const QStringList& sentences, const KeptMessages& kept)
{
    const std::vector<std::string> keys = keysOf(sentences);
    const Alignment alignment(keys, kept);
    if (alignment.score() == 0) {
        return none(sentences, kept);
    }
    const Alignment::Point end = alignment.end();
    std::vector novelties(keys.size(), Novelty::New);
    std::fill_n(novelties.begin(), end.pasted, Novelty::Missed);
    const auto [start, shared] = alignment.trace(novelties);
    // Once the oldest are being forgotten, what comes before those kept was most likely pasted.
    if (kept.size() == mostMessagesKept) {
        std::fill_n(novelties.begin(), start.pasted, Novelty::Repeated);
    }
    // Two pages that only meet can seem to share a few sentences. A gap after so short a stretch
    // lets a later paste put that right.
    const Keys rest = Keys(keys).subspan(end.pasted);
    const KeptMessages gap(alignment.score() < beyondChance && !rest.empty() ? 1 : 0);
    return {novelties, lastOf({Keys(kept).first(start.kept), Keys(keys).first(start.pasted), shared,
                               gap, rest, Keys(kept).subspan(end.kept)})};
}

} // namespace grownups::io
