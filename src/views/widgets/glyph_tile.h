#pragma once

#include "models/species/glyph.h"

#include <QWidget>

namespace grownups {

/// A species' glyph, three lines of text high.
class GlyphTile : public QWidget
{
public:
    explicit GlyphTile(QWidget* parent = nullptr);

    void setGlyph(Glyph glyph);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph m_glyph;
};

} // namespace grownups
