#pragma once

#include "core/enum_words.h"
#include "core/shared.h"

#include <string>
#include <unordered_map>

namespace grownups {

/// A word of an open list, such as a kind of damage. `Known` has those of its words that rules
/// read.
template <WordEnum Known>
class Word
{
public:
    /// Implicit, so that a rule can compare a word with an enumerator.
    Word(Known known) : m_text(wordOf(known)) {}
    explicit Word(std::string text) : m_text(std::move(text)) {}

    const std::string& text() const { return m_text; }
    std::optional<Known> known() const { return fromWord<Known>(m_text); }

    bool operator==(const Word&) const = default;

private:
    std::string m_text;
};

/// Any number of the words of an open list, such as a species' traits.
template <WordEnum Known>
class WordSet
{
public:
    WordSet() = default;
    WordSet(std::initializer_list<Known> words)
    {
        for (const Known word : words) {
            set(word);
        }
    }

    explicit WordSet(std::vector<std::string_view> words)
    {
        static const auto knownWords = [] {
            std::unordered_map<std::string_view, Known> all;
            for (const Known word : allOf<Known>()) {
                all.emplace(wordOf(word), word);
            }
            return all;
        }();
        std::ranges::sort(words);
        words.erase(std::ranges::unique(words).begin(), words.end());
        for (const std::string_view word : words) {
            if (const auto known = knownWords.find(word); known != knownWords.end()) {
                m_known.set(known->second, true);
            }
        }
        m_words = std::vector<std::string>(words.begin(), words.end());
    }

    bool has(Known word) const { return m_known.has(word); }
    bool has(const Word<Known>& word) const
    {
        return std::ranges::binary_search(*m_words, word.text());
    }
    bool hasAllOf(const WordSet& other) const
    {
        return std::ranges::includes(*m_words, *other.m_words);
    }
    bool hasAnyOf(const WordSet& other) const
    {
        return std::ranges::find_first_of(*m_words, *other.m_words) != m_words->end();
    }

    void set(const Word<Known>& word, bool present = true)
    {
        if (const std::optional<Known> known = word.known()) {
            m_known.set(*known, present);
        }
        std::vector<std::string>& words = m_words.edit();
        const auto place = std::ranges::lower_bound(words, word.text());
        const bool wasPresent = place != words.end() && *place == word.text();
        if (present && !wasPresent) {
            words.insert(place, word.text());
        } else if (wasPresent && !present) {
            words.erase(place);
        }
    }

    /// In alphabetical order.
    const std::vector<std::string>& words() const { return *m_words; }

    bool operator==(const WordSet&) const = default;

private:
    EnumSet<Known> m_known; ///< Rules ask about these in their inner loops.
    Shared<std::vector<std::string>> m_words;
};

} // namespace grownups
