#pragma once

#include <QJsonArray>
#include <QJsonValue>
#include <QString>

#include <vector>

namespace grownups::text {

/// Rows of typed cells, so that every format prints numbers as numbers and lists as lists.
struct Table {
    struct Column {
        QString key;   ///< For programs; never translated.
        QString title; ///< For people.

        bool operator==(const Column&) const = default;
    };
    using Row = std::vector<QJsonValue>;

    std::vector<Column> columns;
    std::vector<Row> rows;
};

/// A cell as people read it.
QString cellText(const QJsonValue& cell);

/// An object for each row.
QJsonArray toJson(const Table& table);

/// Aligned columns under their titles.
QString toPlainText(const Table& table);

} // namespace grownups::text
