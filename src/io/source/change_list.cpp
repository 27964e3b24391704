#include "io/source/change_list.h"

#include "core/overloaded.h"
#include "io/species/game_constants.h"
#include "text/fill.h"
#include "text/games/rule_text.h"
#include "text/games/rule_words.h"
#include "text/species/species_text.h"
#include "text/species/word_list.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using namespace text;

namespace {

class ChangeWriter
{
public:
    ChangeWriter(const Game& original, const GameEdits& edits, const VariantSource* source)
        : m_original(original), m_edited(applyEdits(original, edits)), m_source(source)
    {
        for (qsizetype number = 0; source != nullptr && number < source->constants.size();
             ++number) {
            const SpeciesRow& row = source->rows.at(static_cast<std::size_t>(number));
            m_entries[row.cell(SpeciesField::Name).toStdString()] = {&row,
                                                                     source->constants[number]};
            for (const auto& [field, cell] : row.cells) {
                for (const QString& constant : GameConstants::namesIn(cell)) {
                    m_constantsUsed << constant;
                }
            }
        }
    }

    void writeChange(SpeciesId id, SpeciesField field)
    {
        const Species& then = m_original[id];
        const Species& now = m_edited[id];
        if (field == SpeciesField::GrowsInto) {
            writePair(now, then.growsInto);
            return;
        }
        const FieldValue before = fieldOf(then, field);
        const FieldValue after = fieldOf(now, field);
        const QString change = std::visit(
            Overloaded{[&]<class Known>(const WordSet<Known>& words) {
                           return flagChanges(std::get<WordSet<Known>>(before), words);
                       },
                       [&](const auto&) { return fill(u"%1 → %2"_s, inC(before), inC(after)); }},
            after);
        const SpeciesRow* row = isCode(field) ? nullptr : rowOf(now);
        write(row != nullptr ? row->place : FilePlace(),
              fill(u"%1: %2: %3"_s, now.name, labelOf(field), change));
    }

    void writeNewSpecies(const Species& species)
    {
        QStringList values;
        for (const SpeciesField field : speciesFieldsOf(m_edited.rules)) {
            const FieldValue value = fieldOf(species, field);
            const bool isOptional = isCode(field) || field <= SpeciesField::FemaleName;
            if (field != SpeciesField::Name && field != SpeciesField::GrowsInto
                && (!isOptional || value != fieldOf({}, field))) {
                values << fill(u"%1: %2"_s, labelOf(field), inC(value));
            }
        }
        write({m_source != nullptr ? m_source->rows.front().place.file : QString()},
              fill(ChangeList::tr("%1: add an entry. %2"), species.name, values.join(u"; ")));
        if (species.growsInto) {
            writePair(species, {});
        }
    }

    void write(const FilePlace& place, const QString& words)
    {
        lines << (place.file.isEmpty() ? words : Findings::place(place) + u": "_s + words);
    }

    QStringList lines;

private:
    struct Entry {
        const SpeciesRow* row = nullptr;
        QString constant;
    };

    static bool isCode(SpeciesField field)
    {
        using enum SpeciesField;
        return field == FixedHp || field == FemaleGrowsInto || field == MagicGrowsInto
               || field >= HpScale;
    }

    static QString labelOf(SpeciesField field)
    {
        using enum SpeciesField;
        const QString label = SpeciesText::label(field);
        if (field >= BaseLevel && field <= Alignment) {
            return fill(ChangeList::tr("%1, in %2"), label, u"LVL(…)"_s);
        }
        if (field >= Weight && field <= Size) {
            return fill(ChangeList::tr("%1, in %2"), label, u"SIZ(…)"_s);
        }
        return isCode(field) ? fill(ChangeList::tr("%1, in the code"), label) : label;
    }

    const SpeciesRow* rowOf(const Species& species) const
    {
        const auto entry = m_entries.find(species.name);
        return entry == m_entries.end() ? nullptr : entry->second.row;
    }

    QString constantOf(const Species& species) const
    {
        return rowOf(species) != nullptr ? m_entries.at(species.name).constant
                                         : GrowthPairs::constantOf(toText(species.name));
    }

    void writePair(const Species& young, NextForm oldAdult)
    {
        const auto pairWith = [&](SpeciesId adult) {
            return fill(u"{ %1, %2 }"_s, constantOf(young), constantOf(m_edited[adult]));
        };
        const SpeciesRow* row = rowOf(young);
        FilePlace place =
            m_source != nullptr ? m_source->pairTable.value_or(FilePlace()) : FilePlace();
        place = row != nullptr ? row->pairPlace.value_or(place) : place;
        if (!oldAdult) {
            write(place, fill(ChangeList::tr("%1: add %2 to grownups"), young.name,
                              pairWith(*young.growsInto)));
        } else if (!young.growsInto) {
            write(place, fill(ChangeList::tr("%1: remove %2 from grownups"), young.name,
                              pairWith(*oldAdult)));
        } else {
            write(place, fill(u"%1: %2 → %3"_s, young.name, pairWith(*oldAdult),
                              pairWith(*young.growsInto)));
        }
    }

    /// A word that has no constant stays a word.
    QString constantFor(const QString& word, const QStringList& prefixes) const
    {
        const QString constant = GameConstants::constantFor(word, prefixes, m_constantsUsed);
        return constant.isEmpty() ? fill(u"\"%1\""_s, word) : constant;
    }

    template <class Known>
    QStringList flagsOf(const WordSet<Known>& words, const WordSet<Known>& except = {}) const
    {
        const QStringList prefixes =
            std::is_same_v<Known, Trait> ? QStringList{u"M"_s, u"G_"_s} : QStringList{u"MR_"_s};
        QStringList flags;
        for (const QString& word : text::keysOf(words)) {
            if (!except.has(Word<Known>(word.toStdString()))) {
                flags << constantFor(word, prefixes);
            }
        }
        return flags;
    }

    template <class Known>
    QString flagChanges(const WordSet<Known>& then, const WordSet<Known>& now) const
    {
        QStringList parts;
        if (const QStringList gained = flagsOf(now, then); !gained.isEmpty()) {
            parts << fill(ChangeList::tr("add %1"), gained.join(u" | "));
        }
        if (const QStringList lost = flagsOf(then, now); !lost.isEmpty()) {
            parts << fill(ChangeList::tr("remove %1"), lost.join(u" | "));
        }
        return parts.join(u", ");
    }

    QString attacksInC(const Attacks& attacks) const
    {
        QStringList calls;
        for (const Attack& attack : attacks) {
            calls << fill(
                u"ATTK(%1, %2, %3, %4)"_s, constantFor(toText(attack.kind.text()), {u"AT_"_s}),
                constantFor(toText(attack.damage.text()), {u"AD_"_s}), attack.dice, attack.sides);
        }
        return calls.isEmpty() ? u"NO_ATTK"_s : calls.join(u", ");
    }

    QString inC(const FieldValue& value) const
    {
        return std::visit(
            Overloaded{[&](char symbol) {
                           return constantFor(symbol == ghostSymbol ? toText(ghostSymbolWord)
                                                                    : QString(QLatin1Char(symbol)),
                                              {u"S_"_s});
                       },
                       [&](Color color) { return constantFor(keyOf(color), {u"CLR_"_s}); },
                       [&](Size size) { return constantFor(keyOf(size), {u"MZ_"_s}); },
                       [&](const Attacks& attacks) { return attacksInC(attacks); },
                       [&]<class Known>(const WordSet<Known>& words) {
                           return words.words().empty() ? u"0"_s : flagsOf(words).join(u" | ");
                       },
                       [&](const auto&) { return SpeciesText::value(value, m_edited); }},
            value);
    }

    const Game& m_original;
    Game m_edited;
    const VariantSource* m_source;
    std::map<std::string, Entry> m_entries; ///< By name.
    QSet<QString> m_constantsUsed;
};

} // namespace

QStringList ChangeList::of(const Game& original, const GameEdits& edits,
                           const VariantSource* source)
{
    ChangeWriter writer(original, edits, source);
    for (const SpeciesChange& change : edits.changed) {
        for (const auto& [field, value] : change.fields) {
            writer.writeChange(change.id, field);
        }
    }
    for (const Species& species : edits.invented) {
        writer.writeNewSpecies(species);
    }
    for (const auto& [rule, value] : edits.rules) {
        if (!isCircumstance(rule)) {
            writer.write({}, fill(tr("%1, in the code: %2 → %3"), RuleWords::of(rule).label,
                                  RuleText::value(rule, valueOf(original.rules, rule)),
                                  RuleText::value(rule, value)));
        }
    }
    return writer.lines;
}

} // namespace grownups::io
