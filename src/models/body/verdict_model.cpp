#include "models/body/verdict_model.h"

#include "core/body/chain.h"
#include "text/body/body_text.h"
#include "text/body/verdict_text.h"
#include "text/fill.h"
#include "text/tool_tip.h"

using namespace Qt::StringLiterals;

namespace grownups {

using text::VerdictText;

namespace {

QJsonValue answerOf(BodyQuestion question, int value)
{
    return isAmount(question) ? QJsonValue(value) : QJsonValue(value != 0);
}

} // namespace

VerdictModel::Contents VerdictModel::contentsOf(const Document& document)
{
    const Game& game = document.results().game();
    const Scenario& scenario = document.scenario();
    const Game& unedited = document.uneditedResults() ? document.uneditedResults()->game() : game;
    const BodySetting uneditedSetting =
        bodySettingOf(scenario.body, {document.catalog(), scenario, unedited});

    Contents contents{.rules = game.rules.body,
                      .setting = bodySettingOf(scenario.body, document.finder())};
    auto& [forms, rules, setting, rows] = contents;
    for (const SpeciesId form : chainOf(document.results())) {
        forms.push_back(game[form]);
    }
    for (const VerdictGroup& group : verdictGroupsOf(forms, rules, setting)) {
        rows.push_back({.topic = group.topic});
        for (const BodyQuestion question : group.questions) {
            if (!verdictOn(question, forms.front(), rules, setting).isKnown()) {
                continue;
            }
            Row& row = rows.emplace_back(Row{
                group.topic, question, {}, VerdictText::reasons(question, forms, rules, setting)});
            for (const Species& form : forms) {
                row.cells.push_back(
                    {verdictOn(question, form, rules, setting).value,
                     verdictOn(question, unedited[form.id], unedited.rules.body, uneditedSetting)
                         .value});
            }
        }
        if (!rows.back().question) {
            rows.pop_back();
        }
    }
    return contents;
}

void VerdictModel::show(const Document& document)
{
    Contents contents = contentsOf(document);
    if (contents.forms.size() != m_shown.forms.size()
        || contents.rows.size() != m_shown.rows.size()) {
        beginResetModel();
        m_shown = std::move(contents);
        endResetModel();
        return;
    }
    m_shown = std::move(contents);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int VerdictModel::rowOf(BodyQuestion question) const
{
    return static_cast<int>(std::ranges::find(m_shown.rows, question, &Row::question)
                            - m_shown.rows.begin());
}

bool VerdictModel::hasGhosts(std::size_t form) const
{
    return std::ranges::any_of(m_shown.rows, [form](const Row& row) {
        return row.question && row.cells[form].value != row.cells[form].unedited;
    });
}

bool VerdictModel::hasGhosts() const
{
    for (std::size_t form = 0; form < m_shown.forms.size(); ++form) {
        if (hasGhosts(form)) {
            return true;
        }
    }
    return false;
}

text::Table VerdictModel::table() const
{
    text::Table table{.columns = {{u"topic"_s, tr("Topic")}, {u"question"_s, tr("Question")}}};
    std::vector<std::pair<std::size_t, int Cell::*>> figures;
    for (std::size_t form = 0; form < m_shown.forms.size(); ++form) {
        const QString name = text::toText(m_shown.forms[form].name);
        table.columns.push_back({u"form%1"_s.arg(form + 1), name});
        figures.emplace_back(form, &Cell::value);
        if (hasGhosts(form)) {
            table.columns.push_back(
                {u"unedited%1"_s.arg(form + 1), text::fill(tr("%1 without the what-if"), name)});
            figures.emplace_back(form, &Cell::unedited);
        }
    }
    table.columns.push_back({u"why"_s, tr("Why")});
    for (const Row& row : m_shown.rows) {
        if (!row.question) {
            continue;
        }
        text::Table::Row& cells = table.rows.emplace_back(text::Table::Row{
            VerdictText::heading(row.topic), VerdictText::question(*row.question)});
        for (const auto& [form, figure] : figures) {
            cells.push_back(answerOf(*row.question, row.cells[form].*figure));
        }
        cells.emplace_back(row.reasons);
    }
    return table;
}

int VerdictModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.rows.size());
}

int VerdictModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.forms.size()) + 2;
}

QVariant VerdictModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_shown.rows.at(static_cast<std::size_t>(index.row()));
    if (role == HeadingRole) {
        return !row.question;
    }
    if (index.column() == 0 && role == Qt::DisplayRole) {
        return row.question ? VerdictText::question(*row.question)
                            : VerdictText::heading(row.topic);
    }
    if (index.column() == 0 || !row.question) {
        return {};
    }
    if (index.column() == columnCount() - 1) {
        return role == Qt::DisplayRole ? row.reasons : QVariant();
    }
    return cellData(row, static_cast<std::size_t>(index.column() - 1), role);
}

QVariant VerdictModel::cellData(const Row& row, std::size_t form, int role) const
{
    const BodyQuestion question = *row.question;
    const Cell cell = row.cells.at(form);
    const bool hasGhost = cell.value != cell.unedited;
    const auto wordsFor = [question](int value) {
        return text::cellText({}, answerOf(question, value));
    };
    const auto sentence = [&] {
        const QString words =
            text::BodyText::sentence(question, m_shown.forms[form], m_shown.rules, m_shown.setting);
        return hasGhost
                   ? text::fill(tr("%1\nWithout the what-if: %2"), words, wordsFor(cell.unedited))
                   : words;
    };
    switch (role) {
    case Qt::DisplayRole:
        return hasGhost
                   ? text::fill(tr("%1 (was %2)"), wordsFor(cell.value), wordsFor(cell.unedited))
                   : wordsFor(cell.value);
    case Qt::AccessibleDescriptionRole: return sentence();
    case Qt::ToolTipRole: return text::toolTip(sentence());
    case AnswerRole: return answerOf(question, cell.value).toVariant();
    case UneditedRole: return hasGhost ? answerOf(question, cell.unedited).toVariant() : QVariant();
    case ChangedRole: return form > 0 && cell.value != row.cells[form - 1].value;
    default: return {};
    }
}

QVariant VerdictModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount()) {
        return {};
    }
    const bool isForm = section > 0 && section < columnCount() - 1;
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(
                   (Qt::AlignBottom | (isForm ? Qt::AlignHCenter : Qt::AlignLeft)).toInt())
               | Qt::TextWordWrap;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (isForm) {
        return text::toText(m_shown.forms[static_cast<std::size_t>(section - 1)].name);
    }
    return section == 0 ? tr("Question") : tr("Why");
}

} // namespace grownups
