#pragma once

#include "document/growth/growth_values.h"

#include <QCoreApplication>
#include <QFont>
#include <QRectF>

class QPainter;
namespace grownups {

/// The chosen family as cards: what each form gains, with the mean kills between them. They wrap
/// like words where the width is short, and each branch has a line of its own.
class FamilyCards
{
    Q_DECLARE_TR_FUNCTIONS(FamilyCards)

public:
    struct Marks {
        std::optional<SpeciesId> current; ///< The monster's form.
        std::optional<SpeciesId> inspected;
    };

    FamilyCards(std::shared_ptr<const OpenFamily> family, const QFont& font, double width);

    double height() const { return m_note.bottom(); }
    std::optional<SpeciesId> speciesAt(const QPointF& place) const;
    /// At the origin.
    void paint(QPainter& painter, const Marks& marks) const;

private:
    struct FormCard {
        std::size_t form = 0; ///< Its place in the family's line.
        QRectF box;
        std::optional<FamilyLine::Link> branch; ///< What leads to it, if it is off the trunk.
    };

    void paintCard(QPainter& painter, const FormCard& card, const Marks& marks) const;
    void paintArrow(QPainter& painter, const QRectF& room, const QStringList& words,
                    Qt::PenStyle dashes) const;
    void paintEnding(QPainter& painter, const QRectF& room) const;

    std::shared_ptr<const OpenFamily> m_family;
    QFont m_font;
    double m_line;
    std::vector<FormCard> m_cards;
    QRectF m_note;
};

} // namespace grownups
