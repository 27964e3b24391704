#include "views/fields/field_editor.h"

#include "text/fill.h"
#include "text/tool_tip.h"
#include "text/translations.h"
#include "views/fields/attacks_editor.h"
#include "views/fields/choices_editor.h"
#include "views/fields/number_editor.h"
#include "views/species/species_picker.h"
#include "views/theme/painting.h"
#include "views/widgets/wheel_guard.h"
#include "views/widgets/window_keys.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace grownups {

namespace {

class ChoiceEditor final : public FieldEditor
{
public:
    explicit ChoiceEditor(const Field& field) : m_box(new QComboBox)
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->setMaxVisibleItems(16);
        addControl(m_box, field);
        connect(m_box, &QComboBox::activated, this, [this](int index) { Q_EMIT edited(index); });
    }

    void display(const FieldState& state) override
    {
        if (std::exchange(m_choices, state.choices) != state.choices) {
            m_box->clear();
            m_box->addItems(m_choices);
        }
        m_box->setCurrentIndex(state.value.toInt());
    }

private:
    QComboBox* m_box;
    QStringList m_choices;
};

class FlagEditor final : public FieldEditor
{
public:
    explicit FlagEditor(const Field& field) : m_box(new QCheckBox)
    {
        addControl(m_box, field);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { Q_EMIT edited(on); });
    }

    void label(const QString& name, const QString& hint) override
    {
        FieldEditor::label(name, hint);
        m_box->setText(text::withoutMnemonics(name));
    }

    void display(const FieldState& state) override
    {
        m_box->setChecked(state.value.toBool());
        if (!state.display.isEmpty()) {
            m_box->setText(text::withoutMnemonics(state.display));
            m_box->setAccessibleName(state.display);
        }
    }

private:
    QCheckBox* m_box;
};

class TextEditor final : public FieldEditor
{
public:
    explicit TextEditor(const Field& field) : m_line(new QLineEdit)
    {

        addControl(m_line, field);
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (m_line->isModified()) {
                m_line->setModified(false);
                Q_EMIT edited(m_line->text());
            }
        });
    }

    void display(const FieldState& state) override
    {
        const QString words = state.value.toString();

        m_line->setText(words);
        m_line->setPlaceholderText(
            words.isEmpty() && !state.display.isEmpty() ? state.display : FieldEditor::tr("none"));
    }

private:
    QLineEdit* m_line;
};

/// Looks like a combo box, but drops down a list that can be searched.
class SpeciesEditor final : public FieldEditor
{
public:
    SpeciesEditor(const Field& field, const Document& document)
        : m_document(document), m_box(new Box(*this))
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_box->addItem({});
        addControl(m_box, field);
    }

    void display(const FieldState& state) override
    {
        m_species = state.value.value<std::optional<SpeciesId>>();
        m_box->setItemText(0, state.display);
        m_box->setItemIcon(
            0, m_species ? glyphIcon(Glyph::of(m_document.results().game()[*m_species])) : QIcon());
    }

private:
    class Box final : public QComboBox
    {
    public:
        explicit Box(SpeciesEditor& editor) : m_editor(editor) {}
        void showPopup() override
        {
            QComboBox::hidePopup();
            m_editor.pick();
        }

    private:
        SpeciesEditor& m_editor;
    };

    void pick()
    {
        pickSpecies(
            m_document, m_box,
            {m_species, FieldEditor::tr("No species"), [this](std::optional<SpeciesId> species) {
                 Q_EMIT edited(QVariant::fromValue(species));
             }});
    }

    const Document& m_document;
    QComboBox* m_box;
    std::optional<SpeciesId> m_species;
};

} // namespace

FieldEditor::FieldEditor(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    connect(this, &FieldEditor::edited, this, [this](const QVariant& value) { m_offered = value; });
}

void FieldEditor::setWords(const QString& name, const QString& hint)
{
    // Some of an editor's words are its own, so the language counts too.
    if (const QStringList words{name, hint, text::keyOf(text::currentLanguage())};
        std::exchange(m_words, words) != words) {
        setToolTip(text::toolTip(hint));
        label(name, hint);
    }
}

void FieldEditor::label(const QString& name, const QString& hint)
{
    for (QWidget* control : m_controls) {
        control->setAccessibleName(name);
        control->setAccessibleDescription(hint);
    }
}

void FieldEditor::addControl(QWidget* control, const Field& field, int stretch)
{
    control->setObjectName(field.key);
    m_controls << control;
    guardAgainstWheel(control);
    leaveKeysToWindow(control);
    qobject_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
}

FieldEditor* makeEditor(const Field& field, const Document& document,
                        Qt::Orientation formOrientation)
{
    switch (field.kind) {
    case FieldKind::Choice: return new ChoiceEditor(field);
    case FieldKind::Choices: return new ChoicesEditor(field);
    case FieldKind::Flag: return new FlagEditor(field);
    case FieldKind::Text: return new TextEditor(field);
    case FieldKind::Species: return new SpeciesEditor(field, document);
    case FieldKind::Attacks: return new AttacksEditor(field);
    case FieldKind::Number: break;
    }
    return new NumberEditor(field, formOrientation == Qt::Vertical ? NumberEditor::Slider::Shown
                                                                   : NumberEditor::Slider::Hidden);
}

} // namespace grownups
