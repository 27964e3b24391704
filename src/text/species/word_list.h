#pragma once

#include "core/species/vocabulary.h"
#include "core/species/word.h"
#include "text/translations.h"

#include <QHash>
#include <QStringList>

namespace grownups::text {

/// One of the open lists of resources/vocabulary.tsv: its words, their order and their labels. A
/// species may have other words too. They come last, and are their own labels.
class WordList
{
public:
    template <class Known>
    static const WordList& of();

    /// The classes of monsters, by their symbols.
    static const WordList& classes();

    const QStringList& words() const { return m_words; }
    bool contains(const QString& word) const { return m_places.contains(word); }
    QString label(const QString& word) const;
    QStringList labels(const QStringList& words) const;
    /// The same words, in the list's order.
    QStringList ordered(const std::vector<std::string>& words) const;

private:
    explicit WordList(QStringView kind);

    QStringList m_words;
    QHash<QString, qsizetype> m_places;
    std::vector<QStringList> m_labels; ///< For each word, one for each Language.
};

template <>
const WordList& WordList::of<AttackKind>();
template <>
const WordList& WordList::of<Damage>();
template <>
const WordList& WordList::of<Resistance>();
template <>
const WordList& WordList::of<Trait>();

template <class Known>
QString label(const Word<Known>& word)
{
    return WordList::of<Known>().label(QString::fromStdString(word.text()));
}

template <class Known>
QStringList keysOf(const WordSet<Known>& set)
{
    return WordList::of<Known>().ordered(set.words());
}

template <class Known>
WordSet<Known> wordSetOf(const QStringList& words)
{
    WordSet<Known> set;
    for (const QString& word : words) {
        set.set(Word<Known>(word.toStdString()));
    }
    return set;
}

} // namespace grownups::text
