#pragma once

#include "cli/command_line.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace grownups::test {

inline cli::Reply run(const QString& line)
{
    return cli::run(QProcess::splitCommand(line));
}
inline QJsonDocument json(const QString& line)
{
    return QJsonDocument::fromJson(run(line + " --format json").output.toUtf8());
}

/// The message of a refusal, or nothing if the line was answered or anything else was printed.
inline QString refusal(const QString& line)
{
    const cli::Reply reply = run(line);
    return reply.status == cli::ExitStatus::BadInput && reply.output.isEmpty() ? reply.error
                                                                               : QString();
}

} // namespace grownups::test
