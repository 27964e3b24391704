#pragma once

#include "core/body/verdict_groups.h"

#include <QCoreApplication>

#include <span>

namespace grownups::text {

/// Words for verdicts as labelled rows, in which several forms share one reason.
class VerdictText
{
    Q_DECLARE_TR_FUNCTIONS(VerdictText)

public:
    static QString heading(BodyTopic topic);
    /// "Can wear a suit of armor"
    static QString question(BodyQuestion question);
    /// Each reason once, on a line of its own. Where they differ, each says which forms it is for.
    static QString reasons(BodyQuestion question, std::span<const Species> forms,
                           const BodyRules& rules, const BodySetting& setting);

private:
    /// Without the form's own size or weight, so that like forms get the same words.
    static QString reason(BodyQuestion question, const Verdict& verdict, const Species& form,
                          const BodySetting& setting);
    /// Empty for a question that has no one limit of size.
    static QString sizeLimit(BodyQuestion question, Size size);
    static QString names(std::span<const Species> forms, const std::vector<std::size_t>& places);
};

} // namespace grownups::text
