#include "io/source/growth_pairs.h"

#include "core/species/names.h"
#include "io/limits.h"
#include "text/fill.h"

#include <QRegularExpression>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

/// From the opening brace of "grownups[][2] = {" on. Empty if there is none.
CTokens initialiserOfPairs(CTokens tokens)
{
    constexpr std::size_t longestDeclaration = 12;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        if (!tokens[at].is(u"grownups") || !tokens[at + 1].is(u"[")) {
            continue;
        }
        for (std::size_t end = at + 2; end < std::min(at + longestDeclaration, tokens.size());
             ++end) {
            if (tokens[end - 1].is(u"=") && tokens[end].is(u"{")) {
                return tokens.subspan(end);
            }
        }
    }
    return {};
}

/// A tree may define one such constant as another, or as its number.
QString speciesNamedBy(CTokens tokens)
{
    return tokens.size() == 1 && !tokens.front().name().isEmpty() ? tokens.front().name().toString()
                                                                  : spellingOf(tokens);
}

/// The older builds write an underscore for a digit too.
QString withoutDigits(QString constant)
{
    static const QRegularExpression digit(uR"([0-9])"_s);
    return constant.replace(digit, u"_"_s);
}

} // namespace

std::optional<GrowthPairs> GrowthPairs::read(const Preprocessor& code)
{
    const CTokens table = initialiserOfPairs(code.tokens());
    if (table.empty()) {
        return std::nullopt;
    }
    GrowthPairs result{.place = code.placeOf(table.front())};
    const auto report = [&](const CToken& at, const QString& message) {
        if (result.findings.size() < mostSourceFindings) {
            result.findings.push_back({.isError = true,
                                       .code = u"not-understood"_s,
                                       .place = code.placeOf(at),
                                       .message = message});
        }
    };
    if (table.front().closedAfter == 0) {
        report(table.front(), tr("The table of growth pairs is never closed."));
    }
    // Older trees define NON_PM as PM_PLAYERMON.
    const QStringList endMarks{u"NON_PM"_s, u"PM_PLAYERMON"_s, u"-1"_s};
    bool hasEnded = false;
    for (const CTokens item : argumentsOf(table)) {
        const std::vector<CTokens> pair = argumentsOf(item);
        if (item.empty()) {
            continue;
        }
        if (pair.size() != 2 || std::cmp_not_equal(item.front().closedAfter + 1, item.size())) {
            report(item.front(),
                   fill(tr("\"%1\" is not a pair such as { PM_KITTEN, PM_HOUSECAT }."),
                        spellingOf(item)));
        } else if (endMarks.contains(speciesNamedBy(pair[0]))) {
            hasEnded = true;
        } else if (hasEnded) {
            report(item.front(), tr("This pair comes after NON_PM, which ends the table."));
        } else {
            result.pairs.push_back(
                {speciesNamedBy(pair[0]), speciesNamedBy(pair[1]), code.placeOf(item.front())});
        }
    }
    return result;
}

QString GrowthPairs::constantOf(const QString& name)
{
    static const QRegularExpression humanoid(uR"(^(.*) \((human|demon)\)$)"_s);
    static const QRegularExpression others(uR"([^A-Z0-9])"_s);
    return u"PM_"_s
           + QString(name).replace(humanoid, uR"(\2 \1)"_s).toUpper().replace(others, u"_"_s);
}

std::vector<GrowthPairs::Pair> GrowthPairs::link(std::vector<SpeciesRow>& rows,
                                                 const QStringList& constants)
{
    constexpr int mostSuggestions = 20;
    std::map<QString, SpeciesRow*> byConstant;
    std::vector<std::string> spellings;
    for (qsizetype number = 0; SpeciesRow & row : rows) {
        row.cells[SpeciesField::GrowsInto] = QString();
        spellings.push_back(constants[number].left(longestName).toStdString());
        byConstant.emplace(constants[number++], &row);
    }
    for (qsizetype number = 0; SpeciesRow & row : rows) {
        byConstant.emplace(withoutDigits(constants[number++]), &row);
    }
    int unknownCount = 0;
    std::vector<Pair> secondPairs;
    for (const Pair& pair : pairs) {
        if (findings.size() + secondPairs.size() >= mostSourceFindings) {
            break;
        }
        const QString& unknown = byConstant.contains(pair.young) ? pair.adult : pair.young;
        if (!byConstant.contains(unknown)) {
            const auto near = ++unknownCount <= mostSuggestions
                                  ? nearestWord(unknown.toStdString(), spellings)
                                  : std::nullopt;
            QString message =
                fill(tr("The monster table has no %1, so this pair is left out."), unknown);
            if (near) {
                message += u' ' + text::Findings::question({.meant = text::toText(*near)});
            }
            findings.push_back({.isError = true,
                                .code = u"unknown-next-form"_s,
                                .place = pair.place,
                                .message = message});
            continue;
        }
        SpeciesRow& young = *byConstant[pair.young];
        const QString adult = byConstant[pair.adult]->cell(SpeciesField::Name);
        if (young.pairPlace) {
            secondPairs.push_back({young.cell(SpeciesField::Name), adult, pair.place});
        } else {
            young.pairPlace = pair.place;
            // To grow into itself is to stay as it is.
            young.cells[SpeciesField::GrowsInto] = pair.young == pair.adult ? QString() : adult;
        }
    }
    return secondPairs;
}

} // namespace grownups::io
