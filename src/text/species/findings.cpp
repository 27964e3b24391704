#include "text/species/findings.h"

#include "core/growth/birth.h"
#include "text/fill.h"
#include "text/growth/birth_text.h"

namespace grownups::text {

using namespace Qt::StringLiterals;

Finding Findings::of(const SpeciesWarning& warning, const Game& game)
{
    const Species& species = game[warning.species];
    const Species& other = game[warning.other];
    QString message;
    switch (warning.kind) {
    case SpeciesWarning::Kind::GrowthLoop:
        message =
            fill(tr("Growing into %1 closes a loop, so these forms have no cap."), other.name);
        break;
    case SpeciesWarning::Kind::NextBaseNotHigher:
        message = fill(tr("Its next form, %1, has base level %2, which is not above its own %3. It "
                          "changes at its first level-up."),
                       other.name, other.baseLevel, species.baseLevel);
        break;
    case SpeciesWarning::Kind::UnreachableForm:
        message = fill(tr("Kills can never make it %1, whose base level is %2."), other.name,
                       other.baseLevel);
        break;
    case SpeciesWarning::Kind::FixedHpBase:
        message = BirthText::greatBase(species.baseLevel, greatBaseOf(species, game.rules).value());
        break;
    case SpeciesWarning::Kind::HpAboveCeiling:
        message = fill(tr("A typical one has %1 HP, and its first level-up cuts that to %2."),
                       typicalMonster(species, game.rules).maxHp, game.rules.growth.hpCeiling);
        break;
    case SpeciesWarning::Kind::MissingNextForm:
        message = fill(tr("It has no next form, although %1 exists."), other.name);
        break;
    }
    return {false, keyOf(warning.kind), toText(species.name), {}, message};
}

Table Findings::table(const std::vector<Finding>& findings)
{
    Table table{.columns = {{.key = u"severity"_s,
                             .title = tr("Kind"),
                             .translate =
                                 [](const QString& word) {
                                     return word == u"error" ? tr("error") : tr("warning");
                                 }},
                            {u"code"_s, tr("Code")},
                            {u"species"_s, tr("Species")},
                            {u"file"_s, tr("File")},
                            {u"line"_s, tr("Line")},
                            {u"message"_s, tr("Finding")}}};
    for (const Finding& finding : findings) {
        table.rows.push_back({finding.isError ? u"error"_s : u"warning"_s, finding.code,
                              finding.species.isEmpty() ? QJsonValue() : finding.species,
                              finding.place.file.isEmpty() ? QJsonValue() : finding.place.file,
                              finding.place.line > 0 ? finding.place.line : QJsonValue(),
                              finding.message});
    }
    return table;
}

QString Findings::severity(const Finding& finding)
{
    return finding.isError ? tr("error") : tr("warning");
}

QString Findings::place(const FilePlace& place)
{
    if (place.line == 0) {
        return place.file;
    }
    return place.file.isEmpty() ? fill(tr("line %1"), place.line)
                                : fill(u"%1:%2"_s, place.file, place.line);
}

QString Findings::question(const Finding::Suggestion& suggestion)
{
    return fill(tr("Did you mean \"%1\"?"), suggestion.meant);
}

QString Findings::line(const Finding& finding)
{
    QStringList parts{place(finding.place), severity(finding), finding.species, finding.message};
    parts.removeAll(QString());
    return parts.join(u": ");
}

QString Findings::summary(const std::vector<Finding>& findings)
{
    const auto errors = static_cast<int>(std::ranges::count_if(findings, &Finding::isError));
    if (findings.empty()) {
        return tr("The check finds nothing.");
    }
    return fill(tr("The check finds %1 and %2."), tr("%n errors", nullptr, errors),
                tr("%n warnings", nullptr, static_cast<int>(findings.size()) - errors));
}

} // namespace grownups::text
