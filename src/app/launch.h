#pragma once

#include "document/document.h"

#include <QCommandLineParser>

namespace grownups {

/// What the program's command line asks for.
class Launch
{
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// Throws InputError for an option that it does not know.
    explicit Launch(const QStringList& arguments);

    /// Whether these arguments are answered without a window. It can be asked before Qt starts.
    static bool isHeadless(const QStringList& arguments);

    /// The help or the version, if that is all that is wanted.
    std::optional<QString> reply() const;
    std::optional<QString> picturePath() const;
    /// Throws InputError for an unknown game or monster.
    std::unique_ptr<Document> openDocument(const Catalog& catalog) const;

private:
    QCommandLineParser m_parser;
};

} // namespace grownups
