#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>

namespace grownups::io {

struct SheetRow {
    int line = 0;
    QStringList cells;
};

/// A table of text, as a spreadsheet saves one.
class Sheet
{
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// The header, then the rows that are not empty. The header is the first row that scores above
    /// 0, and the separator is the one under which it scores highest. Nothing if no row does.
    /// Throws InputError.
    static std::vector<SheetRow> read(const QString& contents,
                                      const std::function<int(const QStringList&)>& headerScore,
                                      std::size_t mostRows);

    /// For the games' own data, which is UTF-8 and has no quoting.
    static std::vector<SheetRow> readPlainTsv(const QByteArray& bytes);
};

} // namespace grownups::io
