#pragma once

#include <QString>

#include <stdexcept>

namespace grownups::io {

/// Input that cannot be used. The message is for the user, and names the cause.
class InputError : public std::runtime_error
{
public:
    explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs `work`, and puts the name of the file or option before the message of any InputError.
template <class Work>
auto withSourceInErrors(const QString& source, Work work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(source + QStringLiteral(": ") + error.message());
    }
}

} // namespace grownups::io
