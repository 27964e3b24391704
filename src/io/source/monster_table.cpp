#include "io/source/monster_table.h"

#include "io/input_error.h"
#include "io/limits.h"
#include "io/source/monster_entry.h"
#include "text/fill.h"

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

/// Gathers the entries of one array, or those that stand in none.
class TableBuilder
{
public:
    /// Returns whether the call that `tokens` begin with is an entry.
    bool take(CTokens tokens, const Preprocessor& code, const EnumValues& enums)
    {
        const CToken& macro = tokens.front();
        const std::vector<CTokens> arguments = argumentsOf(tokens.subspan(1));
        const int levels = MonsterEntry::levelCallsIn(arguments);
        if (levels == 1 && tokens[1].closedAfter <= longestEntry) {
            add(MonsterEntry::read(macro, arguments, code, enums), code.placeOf(macro));
            return true;
        }
        if (macro.is(u"MON") || levels > 0
            || (macro.text.endsWith(u"MON") && code.macros().keptMacro(macro.text) != nullptr)) {
            report(
                true, code.placeOf(macro), {},
                arguments.empty()
                    ? MonsterTable::tr("This entry's bracket is never closed, so it is left out.")
                    : MonsterTable::tr("This entry does not have one LVL(…), and is left out."));
        }
        return false;
    }

    /// `tokens` begin with a brace within the array.
    void noteBraces(CTokens tokens, const Preprocessor& code)
    {
        if (MonsterEntry::levelCallsIn(argumentsOf(tokens)) > 0) {
            report(true, code.placeOf(tokens.front()), {},
                   MonsterTable::tr("This entry is written without MON(…), and is left out."));
        }
    }

    MonsterTable table;

private:
    void add(const MonsterEntry& entry, const text::FilePlace& place)
    {
        const QString name = entry.row ? entry.row->cell(SpeciesField::Name) : QString();
        for (const QString& message : entry.errors) {
            report(true, place, name, message);
        }
        for (const QString& message : entry.warnings) {
            report(false, place, name, message);
        }
        if (entry.row) {
            table.rows.push_back(*entry.row);
            table.constants << entry.constant;
        }
        if (table.rows.size() > mostSpecies) {
            throw InputError(
                fill(MonsterTable::tr("It has more than %1 species, which is the limit."),
                     static_cast<int>(mostSpecies)));
        }
    }

    void report(bool isError, const text::FilePlace& place, const QString& species,
                const QString& message)
    {
        if (table.findings.size() < mostSourceFindings) {
            table.findings.push_back(
                {isError, u"not-understood"_s, species.left(longestName), place, message});
        }
    }
};

/// The longest is the monster table. Another may have templates, or the same entries once more.
MonsterTable longestOf(std::map<std::size_t, TableBuilder>& arrays)
{
    const auto longest = std::ranges::max_element(arrays, {}, [](const auto& array) {
        return std::pair(array.second.table.rows.size(), array.second.table.findings.size());
    });
    MonsterTable table =
        longest == arrays.end() ? MonsterTable() : std::exchange(longest->second.table, {});
    for (const auto& [start, other] : arrays) {
        if (!other.table.rows.empty() && other.table.rows.front().place != table.rows.front().place
            && table.findings.size() < mostSourceFindings) {
            table.findings.push_back(
                {.code = u"not-understood"_s,
                 .place = other.table.rows.front().place,
                 .message = MonsterTable::tr(
                     "The %n entries from here on are in another table, and are left out.", nullptr,
                     static_cast<int>(other.table.rows.size()))});
        }
    }
    return table;
}

} // namespace

bool MonsterTable::keeps(const Macro& macro)
{
    // The macro of an entry fills the many members of a struct. Others of that name make an enum.
    constexpr std::size_t fewestMembers = 8;
    const bool isEntry = macro.parameters.size() >= fewestMembers && macro.has(u"{");
    const bool isPart = (macro.name.endsWith(u"LVL") && macro.has(u","))
                        || macro.name.endsWith(u"_AC")
                        || QStringList{u"SIZ"_s, u"DEF"_s, u"ATTK"_s}.contains(macro.name);
    // One that only gathers its values, as LVL(…) does, would split an argument into several.
    const bool gathers =
        macro.has(u",") && std::ranges::all_of(macro.body, [&macro](const CToken& token) {
            return token.is(u",") || std::ranges::count(macro.parameters, token.text) > 0;
        });
    // One that writes an LVL(…) itself is an author's shorthand, and must be expanded to be read.
    return macro.takesArguments && !macro.has(u"LVL") && (isEntry || isPart || gathers);
}

MonsterTable MonsterTable::read(const Preprocessor& code, const Progress& progress)
{
    const CTokens tokens = code.tokens();
    const EnumValues enums(tokens);
    std::map<std::size_t, TableBuilder> arrays; // By the place of their closing brace, or else 0.
    std::size_t arrayEnd = 0;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (at >= arrayEnd) {
            const bool opensArray = tokens[at].is(u"{") && tokens[at].closedAfter > 0 && at > 0
                                    && tokens[at - 1].is(u"=");
            arrayEnd = opensArray ? at + static_cast<std::size_t>(tokens[at].closedAfter) : 0;
        } else if (tokens[at].is(u"{")) {
            arrays[arrayEnd].noteBraces(tokens.subspan(at), code);
        }
        if (tokens[at].isName() && tokens[at + 1].is(u"(")
            && arrays[arrayEnd].take(tokens.subspan(at), code, enums)) {
            checkIn(progress, 0.5);
            at += static_cast<std::size_t>(tokens[at + 1].closedAfter);
        }
    }
    return longestOf(arrays);
}

} // namespace grownups::io
