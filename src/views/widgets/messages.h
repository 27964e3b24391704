#pragma once

#include <QWidget>

#include <functional>

namespace grownups {

/// Runs `work`, and shows the InputError that it may throw. Returns whether it went well.
bool attempt(QWidget* parent, const QString& failureTitle, const std::function<void()>& work);

struct FileKind {
    QString name; ///< "CSV tables"
    QString suffix;
};

/// Asks for a file to write, of one of these kinds, whose suffix it gets if it has none. Empty if
/// the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const std::vector<FileKind>& kinds);

} // namespace grownups
