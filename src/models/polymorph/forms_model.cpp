#include "models/polymorph/forms_model.h"

#include "document/fights/fight_actions.h"
#include "text/species/species_card.h"

using namespace Qt::StringLiterals;

namespace grownups {

void FormsModel::setForms(text::Table forms, std::shared_ptr<const GameOverview> overview)
{
    m_kept = m_document.keptForms();
    forms.columns.insert(forms.columns.begin() + keepColumn, {u"keep"_s, tr("Keep")});
    for (std::size_t row = 0; row < forms.rows.size(); ++row) {
        forms.rows[row].insert(forms.rows[row].begin() + keepColumn,
                               m_kept.contains(forms.subjects[row]));
    }
    setTable(std::move(forms), std::move(overview));
}

Qt::ItemFlags FormsModel::flags(const QModelIndex& index) const
{
    return ReportModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == keepColumn);
}

QVariant FormsModel::data(const QModelIndex& index, int role) const
{
    const std::optional<SpeciesId> form = index.isValid() ? subjectAt(index.row()) : std::nullopt;
    if (form && role == Qt::ToolTipRole && m_document.results().game().bestiary.contains(*form)) {
        return text::SpeciesCard::toolTip(*form, *m_document.results().overview);
    }
    if (form && index.column() == keepColumn) {
        switch (role) {
        case Qt::CheckStateRole: return m_kept.contains(*form) ? Qt::Checked : Qt::Unchecked;
        case Qt::AccessibleTextRole: return ReportModel::data(index, Qt::DisplayRole);
        default: return {};
        }
    }
    return ReportModel::data(index, role);
}

bool FormsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::optional<SpeciesId> form = index.column() == keepColumn && role == Qt::CheckStateRole
                                              ? subjectAt(index.row())
                                              : std::nullopt;
    if (form) {
        FightActions(m_document).setKept(std::array{*form}, value.toInt() == Qt::Checked);
    }
    return form.has_value();
}

} // namespace grownups
