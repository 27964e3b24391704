#include "models/gremlins/legion_model.h"

#include "models/species/glyph.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "text/tool_tip.h"

using namespace Qt::StringLiterals;

namespace grownups {

void LegionModel::setLegion(std::vector<Legion::Recruit> recruits, std::shared_ptr<const Game> game)
{
    beginResetModel();
    m_recruits = std::move(recruits);
    m_game = std::move(game);
    endResetModel();
}

int LegionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_recruits.size());
}

QVariant LegionModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Legion::Recruit& recruit = m_recruits.at(static_cast<std::size_t>(index.row()));
    const Monster& monster = recruit.monster;
    const QString name =
        (recruit.isKept ? u"★ "_s : QString()) + text::SpeciesText::name(monster, *m_game);
    switch (role) {
    case Qt::DisplayRole:
        return monster.dead ? text::fill(tr("%1, dead"), name)
                            : text::fill(tr("%1, %2 HP"), name, monster.hp);
    case Qt::ToolTipRole: return text::toolTip(text::SpeciesText::state(monster), name);
    case GlyphRole: return QVariant::fromValue(Glyph::of((*m_game)[monster.species]));
    default: return {};
    }
}

} // namespace grownups
