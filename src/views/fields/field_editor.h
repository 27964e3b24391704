#pragma once

#include "models/fields/field.h"

#include <QWidget>

namespace grownups {

/// Shows one field, and reports what the user makes of it. Being shown a value is never an edit.
class FieldEditor : public QWidget
{
    Q_OBJECT

public:
    explicit FieldEditor(QWidget* parent = nullptr);

    /// Takes the words of the field, at first and in each new language.
    void setWords(const QString& name, const QString& hint);
    virtual void display(const FieldState& state) = 0;
    /// What the user last made of it.
    const QVariant& offeredValue() const { return m_offered; }

Q_SIGNALS:
    void edited(const QVariant& value);
    void dragStarted();
    void dragEnded();

protected:
    /// Gives its controls new words.
    virtual void label(const QString& name, const QString& hint);
    /// Adds a control to the editor's row, under the field's name.
    void addControl(QWidget* control, const Field& field, int stretch = 1);

private:
    QWidgetList m_controls;
    QStringList m_words;
    QVariant m_offered;
};

FieldEditor* makeEditor(const Field& field, const Document& document,
                        Qt::Orientation formOrientation);

} // namespace grownups
