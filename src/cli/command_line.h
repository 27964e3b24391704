#pragma once

#include <QStringList>

namespace grownups::cli {

enum class ExitStatus : std::uint8_t { Answered = 0, FoundErrors = 1, BadInput = 2 };

struct Reply {
    ExitStatus status = ExitStatus::Answered;
    QString output;
    QString error;
};

/// Answers one command line, given without the program's name.
Reply run(const QStringList& arguments);

} // namespace grownups::cli
