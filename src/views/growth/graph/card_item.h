#pragma once

#include "core/growth/game_overview.h"
#include "core/scenario/view_state.h"
#include "models/species/glyph.h"

#include <QCoreApplication>
#include <QFont>
#include <QGraphicsItem>

namespace grownups {

/// Below this zoom a card's words cannot be read, so each family is drawn as its letters and a
/// name.
inline constexpr double readableZoom = 0.6;

/// One species in the graph.
class CardItem : public QGraphicsItem
{
    Q_DECLARE_TR_FUNCTIONS(CardItem)

public:
    CardItem(SpeciesId species, const QRectF& box, QGraphicsItem* parent);

    /// Depends on the name alone, so that moving a slider never moves a card.
    static double widthFor(const Species& species);

    SpeciesId species() const { return m_species; }
    void display(const GameOverview& overview, Colouring colouring);
    void setCurrent(bool current);
    /// The line under its name.
    QString detail() const;
    QString name() const { return QString::fromStdString(m_face.name); }
    /// Its letter alone, on its colour if it has one.
    void paintTile(QPainter& painter, const QRectF& tile) const;

    QRectF boundingRect() const override { return m_box; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Face {
        std::string name;
        Glyph glyph;
        int baseLevel = 0;
        Size size = Size::Medium;
        Cap cap;
        Colouring colouring = Colouring::None;
        int figure = 0;
        bool lastForm = false;
        bool genocided = false;
        bool edited = false;

        bool operator==(const Face&) const = default;
    };

    void paintWords(QPainter& painter) const;

    SpeciesId m_species;
    QRectF m_box;
    Face m_face;
    bool m_current = false;
};

/// The graph is laid out in its own units, and zoomed as a whole.
QFont graphFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace grownups
