#include "text/species/word_list.h"

#include "text/fill.h"

#include <QResource>

namespace grownups::text {

WordList::WordList(QStringView kind)
{
    const QString table =
        QString::fromUtf8(QResource(QStringLiteral(":/vocabulary.tsv")).uncompressedData());
    for (const QStringView line : table.tokenize(u'\n')) {
        if (line.startsWith(kind)) {
            const QStringList cells = line.toString().split(u'\t');
            m_places.insert(cells.value(1), m_words.size());
            m_words << cells.value(1);
            m_labels.push_back(cells.mid(2));
        }
    }
}

template <>
const WordList& WordList::of<AttackKind>()
{
    static const WordList list(u"attack");
    return list;
}

template <>
const WordList& WordList::of<Damage>()
{
    static const WordList list(u"damage");
    return list;
}

template <>
const WordList& WordList::of<Resistance>()
{
    static const WordList list(u"resistance");
    return list;
}

template <>
const WordList& WordList::of<Trait>()
{
    static const WordList list(u"trait");
    return list;
}

const WordList& WordList::classes()
{
    static const WordList list(u"class");
    return list;
}

QString WordList::label(const QString& word) const
{
    if (!contains(word)) {
        return word;
    }
    return m_labels.at(static_cast<std::size_t>(m_places[word]))
        .value(static_cast<qsizetype>(currentLanguage()), word);
}

QStringList WordList::labels(const QStringList& words) const
{
    QStringList labels;
    for (const QString& word : words) {
        labels << label(word);
    }
    return labels;
}

QStringList WordList::ordered(const std::vector<std::string>& words) const
{
    QStringList keys;
    for (const std::string& word : words) {
        keys << toText(word);
    }
    std::ranges::stable_sort(
        keys, {}, [this](const QString& key) { return m_places.value(key, m_words.size()); });
    return keys;
}

} // namespace grownups::text
