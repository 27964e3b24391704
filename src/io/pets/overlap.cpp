#include "io/pets/overlap.h"

#include "io/limits.h"

#include <span>

namespace grownups::io {

namespace {

using Keys = std::span<const std::string>;

/// So many sentences in a row hardly ever agree by accident.
constexpr std::size_t beyondChance = 8;

/// A status line can lose a later word in the history that it had on the screen.
std::string keyOfSentence(const QString& sentence)
{
    const qsizetype hp = sentence.startsWith(u"Status") ? sentence.indexOf(u" HP ") : -1;
    const qsizetype end = hp < 0 ? -1 : sentence.indexOf(u')', hp);
    return sentence.left(end < 0 ? longestMessage : std::min(longestMessage, end + 1))
        .toStdString();
}

std::size_t sharedEndOf(Keys one, Keys other)
{
    return static_cast<std::size_t>(
        std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin());
}

/// How many of those kept come up in order, going back from the end, with others between them.
std::size_t scatteredIn(Keys pasted, Keys kept)
{
    std::size_t found = 0;
    pasted = pasted.last(std::min(pasted.size(), 2 * mostMessagesKept));
    auto next = pasted.rbegin();
    for (auto wanted = kept.rbegin(); wanted != kept.rend() && next != pasted.rend(); ++wanted) {
        if (!wanted->empty() && (next = std::find(next, pasted.rend(), *wanted)) != pasted.rend()) {
            ++found;
            ++next;
        }
    }
    return found;
}

/// Whether the paste is an earlier page of the history, and ends before those kept do. A few of its
/// sentences may be missing from them, since two pages can seem to overlap where they only meet.
bool isEarlierPage(Keys pasted, KeptMessages kept)
{
    constexpr std::size_t exactAtEnd = 4;
    std::erase(kept, "");
    for (std::size_t end = beyondChance; end <= kept.size(); ++end) {
        const Keys start = Keys(kept).first(end);
        if (sharedEndOf(pasted, start) < exactAtEnd) {
            continue;
        }
        std::size_t found = 0;
        std::size_t missing = 0;
        for (auto key = pasted.rbegin(); key != pasted.rend() && found < end; ++key) {
            ++(*key == start[end - 1 - found] ? found : missing);
        }
        if (found >= beyondChance && missing * beyondChance <= found) {
            return true;
        }
    }
    return false;
}

} // namespace

qsizetype repeatedIn(const QStringList& sentences, const KeptMessages& kept)
{
    std::vector<std::string> keys;
    std::ranges::transform(sentences, std::back_inserter(keys), keyOfSentence);
    const auto unbroken =
        static_cast<std::size_t>(std::find(kept.rbegin(), kept.rend(), "") - kept.rbegin());

    // The kept sentences end somewhere in the paste. Going back from there, the two must agree
    // until one of them begins; a selection can have cut the paste's first sentence. Where several
    // places do, the one that explains most wins.
    std::size_t best = 0;
    std::size_t mostExplained = 0;
    for (std::size_t end = 1; end <= keys.size(); ++end) {
        const Keys start = Keys(keys).first(end);
        const std::size_t shared = sharedEndOf(start, kept);
        const bool agrees = shared == end || shared == unbroken || shared >= beyondChance
                            || (shared >= 2 && shared + 1 == end);
        if (const std::size_t explained = shared > 0 && agrees ? scatteredIn(start, kept) : 0;
            explained > mostExplained) {
            best = end;
            mostExplained = explained;
        }
    }
    const bool isOlder = best < beyondChance && isEarlierPage(keys, kept);
    return static_cast<qsizetype>(isOlder ? keys.size() : best);
}

KeptMessages keptAfter(KeptMessages kept, const QStringList& sentences, qsizetype repeated)
{
    if (repeated == 0 && !kept.empty() && !sentences.isEmpty()) {
        kept.emplace_back();
    }
    const qsizetype first = std::max(repeated, sentences.size() - qsizetype{mostMessagesKept});
    std::ranges::transform(sentences.sliced(first), std::back_inserter(kept), keyOfSentence);
    const Keys last = Keys(kept).last(std::min(kept.size(), mostMessagesKept));
    return {last.begin(), last.end()};
}

} // namespace grownups::io
