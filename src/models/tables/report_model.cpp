#include "models/tables/report_model.h"

#include "models/species/glyph.h"

namespace grownups {

ReportModel::ReportModel(QObject* parent) : QSortFilterProxyModel(parent)
{
    // Sorting everything again is far quicker than moving hundreds of changed rows one by one.
    setDynamicSortFilter(false);
    setSourceModel(&m_source);
}

void ReportModel::setTable(text::Table table, std::shared_ptr<const GameOverview> overview)
{
    m_overview = std::move(overview);
    m_source.setTable(std::move(table));
    m_shown.clear();
}

void ReportModel::setShownRows(std::vector<bool> shown)
{
    if (shown != m_shown) {
        m_shown = std::move(shown);
        invalidate();
    }
}

std::optional<SpeciesId> ReportModel::subjectAt(int row) const
{
    if (table().subjects.empty() || !m_overview) {
        return std::nullopt;
    }
    const SpeciesId subject = table().subjects.at(sourceRowOf(row));
    return m_overview->game.bestiary.contains(subject) ? std::optional(subject) : std::nullopt;
}

text::Table ReportModel::shownTable(const std::set<std::string>& hiddenColumns) const
{
    text::Table shown{.columns = table().columns,
                      .wikiPages = table().wikiPages,
                      .caption = table().caption,
                      .note = table().note};
    for (int row = 0; row < rowCount(); ++row) {
        shown.rows.push_back(table().rows[sourceRowOf(row)]);
    }
    return shown.without(hiddenColumns);
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    const std::optional<SpeciesId> subject =
        role >= Qt::UserRole && index.column() == 0 ? subjectAt(index.row()) : std::nullopt;
    switch (subject ? role : Qt::DisplayRole) {
    case GlyphRole: return QVariant::fromValue(Glyph::of(m_overview->game[*subject]));
    case EditedRole:
        return m_overview->edits.isOwn(*subject)
               || QSortFilterProxyModel::data(index, role).toBool();
    case GenocidedRole: return m_overview->game.genocided.contains(*subject);
    default: return QSortFilterProxyModel::data(index, role);
    }
}

bool ReportModel::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    return std::cmp_greater_equal(row, m_shown.size()) || m_shown[static_cast<std::size_t>(row)];
}

bool ReportModel::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const auto place = static_cast<std::size_t>(left.column());
    const text::Table::Column& column = table().columns[place];
    const QJsonValue& one = table().rows[static_cast<std::size_t>(left.row())][place];
    const QJsonValue& other = table().rows[static_cast<std::size_t>(right.row())][place];
    // Empty cells go last, whichever way it is sorted.
    if (one.isNull() != other.isNull()) {
        return other.isNull() == (sortOrder() == Qt::AscendingOrder);
    }
    if (one.type() != other.type()) {
        return one.type() < other.type();
    }
    switch (one.type()) {
    case QJsonValue::Bool: return !one.toBool() && other.toBool();
    case QJsonValue::Double: return one.toDouble() < other.toDouble();
    case QJsonValue::Array: return one.toArray().size() < other.toArray().size();
    default: break;
    }
    if (!column.ranks.isEmpty()) {
        return column.ranks.indexOf(one.toString()) < column.ranks.indexOf(other.toString());
    }
    return one.toString().compare(other.toString(), Qt::CaseInsensitive) < 0;
}

} // namespace grownups
