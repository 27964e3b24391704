#pragma once

#include "core/body/experience.h"
#include "core/body/verdicts.h"
#include "text/tables/table.h"

#include <QCoreApplication>

namespace grownups::text {

/// Words for the verdicts of size and shape.
class BodyText
{
    Q_DECLARE_TR_FUNCTIONS(BodyText)

public:
    /// "Wears a suit"
    static QString label(BodyQuestion question);
    /// "No suit", "Carries 51"
    static QString answer(BodyQuestion question, const Verdict& verdict);
    /// Adds "at most 1000" to the reason for a hero's load that has come to it.
    static QString withHerosCeiling(const QString& reason, const Verdict& load);
    /// Says so where the game multiplies the whole of a hero's load.
    static QString withHerosFactor(const QString& reason, BodyQuestion question,
                                   const BodyRules& rules);
    /// "small monsters slip out of it"
    static QString reason(BodyQuestion question, const Verdict& verdict, const Species& species,
                          const BodySetting& setting);
    /// "No suit: small monsters slip out of it"
    static QString sentence(BodyQuestion question, const Species& species, const BodyRules& rules,
                            const BodySetting& setting = {});
    static Table experience(const Species& species, int level, const BodyRules& rules);

private:
    static QString traitReason(Trait trait);
    static QString sizeReason(BodyQuestion question, bool yes);
    static QString loadReason(BodyQuestion question, const Verdict& verdict, const Species& species,
                              const BodySetting& setting);
    static QString term(const ExperienceTerm& term, const Species& species, int level,
                        const BodyRules& rules);
    static QString buildReason(const Species& species);
};

inline QString label(BodyQuestion question)
{
    return BodyText::label(question);
}

} // namespace grownups::text
