#pragma once

#include <QPushButton>

namespace grownups {

/// A button that takes the width that it is given, and shortens its words to fit. They may be a
/// user's own.
class ElidingButton : public QPushButton
{
public:
    /// `key` is its object name.
    explicit ElidingButton(const QString& key, QWidget* parent = nullptr);

    /// `inFull` is its tool tip, and what a screen reader says.
    void setWords(const QString& words, const QString& inFull = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_words;
};

} // namespace grownups
