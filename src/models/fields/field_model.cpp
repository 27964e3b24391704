#include "models/fields/field_model.h"

#include "text/fill.h"
#include "text/glossary.h"
#include "text/tool_tip.h"

using namespace Qt::StringLiterals;

namespace grownups {

FieldModel::FieldModel(Document& document, Fields fields, QObject* parent)
    : QAbstractTableModel(parent),
      m_document(document),
      m_fields(std::move(fields)),
      m_states(m_fields.size())
{
    refresh();
    connect(&document, &Document::changed, this, [this] {
        if (m_following) {
            refresh();
        }
    });
}

void FieldModel::setFollowing(bool following)
{
    m_following = following;
    if (following) {
        refresh();
    }
}

void FieldModel::setFields(Fields fields)
{
    m_fields = std::move(fields);
    refresh();
    Q_EMIT dataChanged(index(0, LabelColumn), index(rowCount() - 1, NoteColumn));
}

int FieldModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fields.size());
}

int FieldModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

Qt::ItemFlags FieldModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.column() == ValueColumn) {
        flags.setFlag(Qt::ItemIsEditable, state(index.row()).enabled && state(index.row()).applies);
    }
    return flags;
}

QVariant FieldModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const FieldState& now = state(index.row());
    const Field& shown = field(index.row());
    switch (role) {
    case Qt::DisplayRole: break;
    case Qt::EditRole: return index.column() == ValueColumn ? now.value : QVariant();
    case Qt::AccessibleTextRole: return shown.label;
    case Qt::ToolTipRole:
        return text::toolTip(
            (shown.hint + u"\n\n"_s + text::Glossary::explain(shown.label)).trimmed());
    case HintRole: return shown.hint;
    case StateRole: return QVariant::fromValue(now);
    default: return {};
    }
    if (index.column() != ValueColumn) {
        return index.column() == LabelColumn ? shown.label : now.note;
    }
    if (shown.kind == FieldKind::Choice) {
        return now.choices.value(now.value.toInt());
    }
    return now.display.isEmpty() ? now.value.toString() : now.display;
}

bool FieldModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const Field& edited = field(index.row());
    if (role == RevertRole && edited.revert) {
        m_document.edit(text::fill(tr("Revert “%1”"), edited.label), edited.revert);
        return true;
    }
    if (role != Qt::EditRole) {
        return false;
    }
    if (const QString objection = objectionTo(index.row(), value); !objection.isEmpty()) {
        m_states.at(static_cast<std::size_t>(index.row())).note = objection;
        announceRow(index.row());
        return false;
    }
    m_document.edit(text::fill(tr("Change “%1”"), edited.label),
                    [&](ScenarioEditor& editor) { edited.write(editor, value); });
    // An edit may be taken in another form, or not at all. Its editor must show what became of it.
    m_states.at(static_cast<std::size_t>(index.row())) = edited.read(m_document);
    announceRow(index.row());
    return true;
}

QString FieldModel::objectionTo(int row, const QVariant& value) const
{
    const Field& edited = field(row);
    if (edited.kind == FieldKind::Number || edited.kind == FieldKind::Choice) {
        const Range range = edited.kind == FieldKind::Number
                                ? state(row).range
                                : Range{0, static_cast<int>(state(row).choices.size()) - 1};
        bool isNumber = false;
        if (const int number = value.toInt(&isNumber); !isNumber || !range.contains(number)) {
            return text::fill(tr("It must be a whole number from %1 to %2."), range.min, range.max);
        }
    }
    if (const Range lengths = state(row).range; edited.kind == FieldKind::Text
                                                && value.toString().size() > lengths.max
                                                && value != state(row).value) {
        return text::fill(tr("That has %1 characters, and the most is %2."),
                          static_cast<int>(value.toString().size()), lengths.max);
    }
    return edited.objection ? edited.objection(m_document, value) : QString();
}

void FieldModel::refresh()
{
    for (int row = 0; row < rowCount(); ++row) {
        if (FieldState next = field(row).read(m_document); next != state(row)) {
            m_states[static_cast<std::size_t>(row)] = std::move(next);
            announceRow(row);
        }
    }
}

void FieldModel::announceRow(int row)
{
    Q_EMIT dataChanged(index(row, LabelColumn), index(row, NoteColumn));
}

} // namespace grownups
