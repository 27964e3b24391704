#include "models/fights/foe_model.h"

#include "models/species/glyph.h"
#include "text/fights/fight_text.h"
#include "text/figures.h"
#include "text/fill.h"
#include "text/tool_tip.h"

using namespace Qt::StringLiterals;

namespace grownups {

using text::FightText;

namespace {

int attackedAmong(const FloorFoes& foes)
{
    return static_cast<int>(
        std::ranges::count_if(foes, [](const FloorFoe& foe) { return !foe.refusal; }));
}

} // namespace

void FoeModel::setFoes(FloorFoes foes, std::shared_ptr<const GameOverview> overview)
{
    const bool hasSameRows = foes.size() == m_foes.size() && attackedAmong(foes) == m_attacked;
    if (!hasSameRows) {
        beginResetModel();
    }
    m_attacked = attackedAmong(foes);
    m_foes = std::move(foes);
    m_overview = std::move(overview);
    if (!hasSameRows) {
        endResetModel();
    } else if (!m_foes.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

const FloorFoe* FoeModel::foeAt(int row) const
{
    return row == m_attacked
               ? nullptr
               : &m_foes.at(static_cast<std::size_t>(row < m_attacked ? row : row - 1));
}

std::optional<int> FoeModel::rowOf(SpeciesId species) const
{
    const auto place =
        static_cast<int>(std::ranges::find(m_foes, species, &FloorFoe::species) - m_foes.begin());
    if (place == std::ssize(m_foes)) {
        return std::nullopt;
    }
    return place < m_attacked ? place : place + 1;
}

int FoeModel::rowCount(const QModelIndex& parent) const
{
    const auto foes = static_cast<int>(m_foes.size());
    return parent.isValid() ? 0 : foes + static_cast<int>(m_attacked < foes);
}

int FoeModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags FoeModel::flags(const QModelIndex& index) const
{
    return index.isValid() && foeAt(index.row()) == nullptr ? Qt::NoItemFlags
                                                            : QAbstractTableModel::flags(index);
}

QVariant FoeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const FloorFoe* foe = foeAt(index.row());
    if (foe == nullptr) {
        return role == Qt::DisplayRole && index.column() == NameColumn ? tr("Will not attack")
                                                                       : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole: return wordsFor(*foe, static_cast<Column>(index.column()));
    case Qt::ToolTipRole: return toolTipFor(*foe);
    case GlyphRole: return QVariant::fromValue(Glyph::of(m_overview->game[foe->species]));
    case EditedRole: return m_overview->edits.isOwn(foe->species);
    default: return {};
    }
}

QVariant FoeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignVCenter
                | (section == LevelColumn || section == DeathColumn ? Qt::AlignRight
                                                                    : Qt::AlignLeft))
            .toInt();
    }
    return role == Qt::DisplayRole
               ? QStringList{tr("Foe"), tr("Level"), tr("How the duel ends"), tr("Dies")}.value(
                   section)
               : QVariant();
}

QString FoeModel::wordsFor(const FloorFoe& foe, Column column) const
{
    if (column == NameColumn) {
        return text::toText(m_overview->game[foe.species].name);
    }
    if (column == LevelColumn) {
        return text::toText(foe.level);
    }
    if (foe.refusal) {
        return column == OddsColumn ? FightText::shortRefusal(*foe.refusal) : QString();
    }
    if (foe.duel.isDoubtful()) {
        return column == OddsColumn ? text::fill(tr("%1 is not modelled"),
                                                 FightText::label(foe.duel.gaps.front().kind))
                                    : u"?"_s;
    }
    if (column == OddsColumn) {
        return FightText::roughEnds(foe.duel.odds);
    }
    const QString dies =
        foe.deathChance() < leastChanceShown ? u"–"_s : FightText::roughly(foe.deathChance());
    return foe.duel.isSampled() ? u'≈' + dies : dies;
}

QString FoeModel::toolTipFor(const FloorFoe& foe) const
{
    const Game& game = m_overview->game;
    QStringList lines = FightText::warnings(foe.duel, game);
    lines << text::capitalised(foe.refusal ? FightText::refusal(*foe.refusal)
                                           : FightText::roughEnds(foe.duel.odds))
          << text::fill(tr("It is %1 of all that turn up here."), text::Figures::percent(foe.share))
          << FightText::cautions(foe.duel, game);
    return text::toolTip(lines.join(u'\n'), text::toText(game[foe.species].name));
}

} // namespace grownups
