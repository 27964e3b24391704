#include "models/species/species_list_model.h"

#include "models/species/glyph.h"
#include "text/fill.h"
#include "text/growth/cap_text.h"
#include "text/species/species_card.h"

namespace grownups {

namespace {

bool sameNames(const Species& one, const Species& other)
{
    return one.name == other.name && one.maleName == other.maleName
           && one.femaleName == other.femaleName && one.symbol == other.symbol;
}

int capOrder(const Cap& cap)
{
    return cap.ending == Cap::Ending::Loops ? levelRange.max + 1 : cap.last.level;
}

} // namespace

SpeciesListModel::SpeciesListModel(const Document& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_overview(document.results().overview)
{
    connect(&document, &Document::changed, this, &SpeciesListModel::refresh);
}

int SpeciesListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_overview->game.bestiary.size());
}

int SpeciesListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SpeciesListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Species& species = speciesAt(index.row());
    const bool isName = index.column() == NameColumn;
    switch (role) {
    case Qt::DisplayRole:
    case SortRole:
        if (isName) {
            return text::toText(species.name);
        }
        if (index.column() == BaseColumn) {
            return species.baseLevel;
        }
        if (role == SortRole) {
            return capOrder(m_overview->capOf(species.id));
        }
        return text::CapText::figure(m_overview->capOf(species.id));
    case Qt::ToolTipRole: return text::SpeciesCard::toolTip(species.id, *m_overview);
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    case SpeciesIdRole: return QVariant::fromValue(species.id);
    case GlyphRole: return isName ? QVariant::fromValue(Glyph::of(species)) : QVariant();
    case EditedRole: return m_overview->edits.isOwn(species.id);
    case GenocidedRole: return m_overview->game.genocided.contains(species.id);
    default: return {};
    }
}

QVariant SpeciesListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return QStringList{tr("Species"), tr("Base"), tr("Cap")}.value(section);
    case Qt::ToolTipRole:
        return QStringList{tr("Click a heading to sort"), tr("The species' base level"),
                           tr("The level at which kills stop raising it, through all its forms")}
            .value(section);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight))
            .toInt();
    default: return {};
    }
}

QModelIndex SpeciesListModel::indexOf(SpeciesId id) const
{
    return index(static_cast<int>(m_overview->game.bestiary.indexOf(id)), NameColumn);
}

const Species& SpeciesListModel::speciesAt(int row) const
{
    return m_overview->game.bestiary.all()[static_cast<std::size_t>(row)];
}

const NameIndex& SpeciesListModel::names() const
{
    return m_names ? *m_names : m_names.emplace(m_overview->game, m_document.catalog().renames);
}

void SpeciesListModel::refresh()
{
    const std::shared_ptr<const GameOverview> old = m_overview;
    const std::shared_ptr<const GameOverview> next = m_document.results().overview;
    if (next == old) {
        return;
    }
    const SharedTable<Species>& before = old->game.bestiary.all();
    const SharedTable<Species>& after = next->game.bestiary.all();

    if (old->game.id != next->game.id
        || !std::ranges::equal(before, after, {}, &Species::id, &Species::id)) {
        beginResetModel();
        m_overview = next;
        m_names.reset();
        endResetModel();
        return;
    }

    m_overview = next;
    bool isRenamed = false;
    for (std::size_t row = 0; const Species& species : after) {
        const bool isEdited = !old->game.bestiary.hasExactly(species);
        isRenamed = isRenamed || (isEdited && !sameNames(before[row], species));
        if (isEdited || old->caps[row] != next->caps[row]
            || old->game.genocided.contains(species.id)
                   != next->game.genocided.contains(species.id)) {
            Q_EMIT dataChanged(index(static_cast<int>(row), NameColumn),
                               index(static_cast<int>(row), CapColumn));
        }
        ++row;
    }
    if (isRenamed) {
        m_names.reset();
        Q_EMIT namesChanged();
    }
}

} // namespace grownups
