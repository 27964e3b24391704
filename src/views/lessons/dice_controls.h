#pragma once

#include "document/document.h"

#include <QVariantAnimation>
#include <QWidget>

namespace grownups {

/// A die that tumbles before each event, and the rolls for a class to call.
class DiceControls : public QWidget
{
    Q_OBJECT

public:
    explicit DiceControls(Document& document, QWidget* parent = nullptr);

    /// Plays the event with the result of a real die. A face that this die lacks is ignored.
    void enter(int face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int shownFace() const;

    Document& m_document;
    QVariantAnimation m_tumble;
};

} // namespace grownups
