#pragma once

#include <QCoreApplication>

namespace grownups::text {

/// The games' terms, explained for someone who has never played.
class Glossary
{
    Q_DECLARE_TR_FUNCTIONS(Glossary)

public:
    /// A line for each term that occurs in these words, in their order. Empty if none does.
    static QString explain(const QString& words);
};

} // namespace grownups::text
