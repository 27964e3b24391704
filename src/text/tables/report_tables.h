#pragma once

#include "core/body/verdicts.h"
#include "core/forecast/victims.h"
#include "core/growth/families.h"
#include "core/growth/growth.h"
#include "core/progress.h"
#include "core/species/species_field.h"
#include "core/tables/inputs.h"
#include "text/tables/table.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

/// The tables that cover a whole game.
class ReportTables
{
    Q_DECLARE_TR_FUNCTIONS(ReportTables)

public:
    static Table of(TableKind kind, const Game& game,
                    const Prey& prey = {VictimMix::ofLevel(usualVictimLevel)},
                    const BodySetting& setting = {}, const Progress& progress = neverStop);
    static Table chains(std::span<const GrowthEdge> edges, const Game& game);
    /// A field in the words of the data files; null where it is not set.
    static QJsonValue cell(const Species& species, SpeciesField field, const Game& game);
    static QJsonValue cell(BodyQuestion question, const Verdict& verdict);

    /// Puts a fixed word of the data files, or an attack, into the user's language.
    static QString translateWord(const QString& word);
    static QHash<QString, QString> wikiPagesIn(const Game& game);

private:
    static Table caps(const Game& game, const Prey& prey, const Progress& progress);
    static Table families(const Game& game, const Prey& prey, const Progress& progress);
    static Table body(const Game& game, const BodySetting& setting, const Progress& progress);
    static Table species(const Game& game, const Progress& progress);
};

} // namespace grownups::text
