#include "text/table.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace grownups::text {

QString cellText(const QJsonValue& cell)
{
    if (cell.isBool()) {
        return cell.toBool() ? QCoreApplication::translate("Table", "yes")
                             : QCoreApplication::translate("Table", "no");
    }
    if (cell.isDouble()) {
        return QString::number(cell.toDouble());
    }
    const QString words =
        cell.isArray() ? cell.toVariant().toStringList().join(u' ') : cell.toString();
    return words.isEmpty() ? QStringLiteral("-") : words;
}

QJsonArray toJson(const Table& table)
{
    QJsonArray objects;
    for (const Table::Row& row : table.rows) {
        QJsonObject object;
        for (std::size_t column = 0; column < row.size(); ++column) {
            object.insert(table.columns[column].key, row[column]);
        }
        objects.append(object);
    }
    return objects;
}

QString toPlainText(const Table& table)
{
    std::vector<QString> lines(table.rows.size() + 1);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::vector<QString> cells{table.columns[column].title};
        bool numeric = false;
        for (const Table::Row& row : table.rows) {
            cells.push_back(cellText(row[column]));
            numeric = numeric || row[column].isDouble();
        }
        const qsizetype width = std::ranges::max(cells, {}, &QString::size).size();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] +=
                (numeric ? cells[line].rightJustified(width) : cells[line].leftJustified(width))
                + QStringLiteral("  ");
        }
    }

    QString output;
    for (QString& line : lines) {
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
        output += line + u'\n';
    }
    return output;
}

} // namespace grownups::text
