#pragma once

#include "core/species/species.h"

#include <QHash>
#include <QJsonArray>
#include <QStringList>

#include <functional>
#include <set>
#include <vector>

namespace grownups::text {

/// Rows of typed cells, so that every format prints numbers as numbers and lists as lists.
struct Table {
    struct Column {
        QString key;   ///< For programs; never translated.
        QString title; ///< For people.
        int places = 0;
        bool namesSpecies = false;
        /// Optional: translates one of the fixed words in its cells.
        std::function<QString(const QString&)> translate;
        /// Optional: its words in the order in which they sort.
        QStringList ranks;

        bool operator==(const Column& other) const
        {
            return key == other.key && title == other.title;
        }
    };
    using Row = std::vector<QJsonValue>;

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::vector<SpeciesId> subjects;   ///< If not empty, the species that each row is about.
    QHash<QString, QString> wikiPages; ///< By species, for those that a wiki may have a page for.
    QString caption;                   ///< Which game it is of, for formats that will stand alone.
    QString note;
    std::vector<bool> edited; ///< If not empty, whether each row is due to the user's edits.

    bool isNumeric(std::size_t column) const;
    /// Less the columns that have these keys.
    Table without(const std::set<std::string>& keys) const;
    /// With its caption in a last column, for the formats that have no other place for it.
    Table withGameColumn() const;
};

/// A cell as people read it.
QString cellText(const Table::Column& column, const QJsonValue& cell);
/// An object for each row.
QJsonArray toJson(const Table& table);
/// Aligned columns under their titles.
QString toPlainText(const Table& table);

} // namespace grownups::text
