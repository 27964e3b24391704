#include "text/tables/table_formats.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace grownups::text {

using namespace Qt::StringLiterals;

namespace {

/// The apostrophe itself is among them, so that a guard can be told from data.
bool needsGuard(QStringView cell)
{
    return !cell.isEmpty() && QStringView(u"=+-@'\t\r").contains(cell.front());
}

QString separatedCell(const QJsonValue& cell, QChar separator)
{
    if (cell.isBool()) {
        return cell.toBool() ? u"true"_s : u"false"_s;
    }
    if (cell.isDouble()) {
        return QString::number(cell.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString words =
        guardCell(cell.isArray() ? cell.toVariant().toStringList().join(u' ') : cell.toString());
    // A semicolon is the separator of many spreadsheets, whatever the file's own.
    const bool quoted = std::ranges::any_of(words, [&](QChar letter) {
        return letter == separator || QStringView(u"\",;\r\n").contains(letter);
    });
    return quoted ? u'"' + words.replace(u'"', u"\"\""_s) + u'"' : words;
}

/// Numbers are the same in every language, so that a wiki can sort them.
QString readableCell(const Table::Column& column, const QJsonValue& cell)
{
    if (cell.isDouble()) {
        return QString::number(cell.toDouble(), 'f', column.places);
    }
    return cell.isNull() ? QString() : cellText(column, cell).simplified();
}

QString markdownText(QString words)
{
    static const QRegularExpression special(uR"(([\\`*_{}\[\]<>|~&$#!@]|:(?=//)))"_s);
    return words.replace(special, uR"(\\1)"_s);
}

/// A paragraph under a table.
QString paragraphOf(const QString& words)
{
    return words.isEmpty() ? QString() : u'\n' + words + u'\n';
}

QString gameLineOf(const Table& table)
{
    return table.caption.isEmpty()
               ? QString()
               : QCoreApplication::translate("Table", "Game: %1").arg(table.caption);
}

QString toMarkdown(const Table& table)
{
    const auto line = [](const QStringList& cells) {
        return u"| "_s + cells.join(u" | ") + u" |\n"_s;
    };
    QStringList titles;
    QStringList rules;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        titles << markdownText(table.columns[column].title);
        rules << (table.isNumeric(column) ? u"---:"_s : u"---"_s);
    }
    QString output = line(titles) + line(rules);
    for (const Table::Row& row : table.rows) {
        QStringList cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            cells << markdownText(readableCell(table.columns[column], row[column]));
        }
        output += line(cells);
    }
    return output;
}

QString wikiText(const QString& words)
{
    static const QRegularExpression markup(uR"([\[\]{}<>|&~!=*#;:_]|''|\b(ISBN|RFC|PMID)\b)"_s);
    return words.contains(markup) ? u"<nowiki>"_s + words.toHtmlEscaped() + u"</nowiki>"_s : words;
}

QString wikiLink(const QString& name, const QString& page)
{
    return page == name ? u"[[%1]]"_s.arg(name) : u"[[%1|%2]]"_s.arg(page, name);
}

QString toMediaWiki(const Table& table)
{
    QStringList titles;
    for (const Table::Column& column : table.columns) {
        titles << wikiText(column.title);
    }
    const QString caption =
        table.caption.isEmpty() ? QString() : u"|+ "_s + wikiText(table.caption) + u'\n';
    QString output =
        u"{| class=\"wikitable sortable\"\n"_s + caption + u"! "_s + titles.join(u" !! ") + u'\n';
    for (const Table::Row& row : table.rows) {
        QStringList cells;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const QString words = readableCell(table.columns[column], row[column]);
            const bool links =
                table.columns[column].namesSpecies && table.wikiPages.contains(words);
            cells << (links ? wikiLink(words, table.wikiPages[words]) : wikiText(words));
        }
        output += u"|-\n| "_s + cells.join(u" || ") + u'\n';
    }
    return output + u"|}\n"_s;
}

} // namespace

QString formatTable(const Table& table, TableFormat format)
{
    switch (format) {
    case TableFormat::Json: return QString::fromUtf8(QJsonDocument(toJson(table)).toJson());
    case TableFormat::Csv: return toSeparatedValues(table, u',');
    case TableFormat::Markdown:
        return toMarkdown(table) + paragraphOf(table.note)
               + paragraphOf(markdownText(gameLineOf(table)));
    case TableFormat::MediaWiki:
        return toMediaWiki(table) + (table.note.isEmpty() ? QString() : table.note + u'\n');
    case TableFormat::Text: break;
    }
    return toPlainText(table) + paragraphOf(table.note) + paragraphOf(gameLineOf(table));
}

QString toSeparatedValues(const Table& table, QChar separator)
{
    QStringList cells;
    for (const Table::Column& column : table.columns) {
        cells << column.key;
    }
    QString output = cells.join(separator) + u'\n';
    for (const Table::Row& row : table.rows) {
        cells.clear();
        for (const QJsonValue& cell : row) {
            cells << separatedCell(cell, separator);
        }
        output += cells.join(separator) + u'\n';
    }
    return output;
}

QByteArray forSpreadsheets(const QString& values)
{
    const QByteArray bytes = values.toUtf8();
    return bytes.size() == values.size() ? bytes : "\xef\xbb\xbf" + bytes;
}

QString guardCell(const QString& cell)
{
    return needsGuard(cell) ? u'\'' + cell : cell;
}

QString unguardCell(const QString& cell)
{
    return cell.startsWith(u'\'') && needsGuard(QStringView(cell).mid(1)) ? cell.mid(1) : cell;
}

} // namespace grownups::text
