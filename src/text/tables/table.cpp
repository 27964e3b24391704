#include "text/tables/table.h"

#include "text/figures.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>

namespace grownups::text {

Table Table::without(const std::set<std::string>& keys) const
{
    Table rest = *this;
    for (std::ptrdiff_t column = std::ssize(columns) - 1; column >= 0; --column) {
        if (keys.contains(columns[static_cast<std::size_t>(column)].key.toStdString())) {
            rest.columns.erase(rest.columns.begin() + column);
            for (Row& row : rest.rows) {
                row.erase(row.begin() + column);
            }
        }
    }
    return rest;
}

bool Table::isNumeric(std::size_t column) const
{
    bool any = false;
    for (const Row& row : rows) {
        if (!row[column].isDouble() && !row[column].isNull()) {
            return false;
        }
        any = any || row[column].isDouble();
    }
    return any;
}

Table Table::withGameColumn() const
{
    Table named = *this;
    if (!caption.isEmpty()) {
        named.columns.push_back(
            {QStringLiteral("game"), QCoreApplication::translate("Table", "Game")});
        for (Row& row : named.rows) {
            row.emplace_back(caption);
        }
    }
    return named;
}

QString cellText(const Table::Column& column, const QJsonValue& cell)
{
    if (cell.isBool()) {
        return cell.toBool() ? QCoreApplication::translate("Table", "yes")
                             : QCoreApplication::translate("Table", "no");
    }
    if (cell.isDouble()) {
        return column.places > 0 ? Figures::decimal(cell.toDouble(), column.places)
                                 : QString::number(cell.toInteger());
    }
    QStringList words =
        cell.isString() ? QStringList(cell.toString()) : cell.toVariant().toStringList();
    if (column.translate) {
        std::ranges::transform(words, words.begin(), column.translate);
    }
    return words.isEmpty() ? QStringLiteral("–")
                           : words.join(QCoreApplication::translate("Table", ", "));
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
        const bool numeric = table.isNumeric(column);
        for (const Table::Row& row : table.rows) {
            cells.push_back(cellText(table.columns[column], row[column]));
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
