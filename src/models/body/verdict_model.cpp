#include "models/body/verdict_model.h"

#include "core/body/chain.h"
#include "text/body/body_text.h"
#include "text/fill.h"

namespace grownups {

using text::BodyText;

void VerdictModel::show(const Document& document)
{
    const Game& game = document.results().game();
    const std::vector<SpeciesId> chain = chainOf(document.results());
    const bool sameShape = chain.size() == m_forms.size();
    if (!sameShape) {
        beginResetModel();
    }
    m_forms.clear();
    for (const SpeciesId form : chain) {
        m_forms.push_back(game[form]);
    }
    m_rules = game.rules.body;
    m_setting = bodySettingOf(document.scenario().body, document.finder());
    if (sameShape) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    } else {
        endResetModel();
    }
}

int VerdictModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_forms.empty() ? 0 : static_cast<int>(enumCount<BodyQuestion>);
}

int VerdictModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_forms.size());
}

QVariant VerdictModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const auto question = static_cast<BodyQuestion>(index.row());
    const Species& form = m_forms.at(static_cast<std::size_t>(index.column()));
    const auto verdict = [&] { return verdictAt(index.row(), index.column()); };
    switch (role) {
    case Qt::DisplayRole: return BodyText::sentence(question, form, m_rules, m_setting);
    case AnswerRole: return BodyText::answer(question, verdict());
    case ReasonRole: return BodyText::reason(question, verdict(), form, m_setting);
    case ChangedRole:
        return index.column() > 0
               && verdict().value != verdictAt(index.row(), index.column() - 1).value;
    default: return {};
    }
}

QVariant VerdictModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    }
    if (role != Qt::DisplayRole || section < 0
        || section >= (orientation == Qt::Vertical ? rowCount() : columnCount())) {
        return {};
    }
    return orientation == Qt::Vertical
               ? BodyText::label(static_cast<BodyQuestion>(section))
               : text::toText(m_forms[static_cast<std::size_t>(section)].name);
}

Verdict VerdictModel::verdictAt(int row, int column) const
{
    return verdictOn(static_cast<BodyQuestion>(row), m_forms.at(static_cast<std::size_t>(column)),
                     m_rules, m_setting);
}

} // namespace grownups
