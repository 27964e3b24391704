#pragma once

#include "core/scenario/results.h"
#include "text/tables/table.h"

#include <QWidget>

namespace grownups {

/// The six sizes along one axis, with the forms of the monster standing at theirs.
class SizeScale : public QWidget
{
    Q_OBJECT

public:
    explicit SizeScale(QWidget* parent = nullptr);

    /// `unedited` is null if there are no what-ifs.
    void display(std::shared_ptr<const Results> results,
                 const std::shared_ptr<const Results>& unedited);
    text::Table table() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Tile {
        SpeciesId form{};
        bool isGhost = false; ///< The form has this size only without the what-ifs.
    };
    struct Stand {
        int speciesCount = 0;
        std::vector<Tile> tiles;
    };

    void paintSize(QPainter& painter, Size size) const;
    /// In rows from the bottom of the room upwards.
    void paintTiles(QPainter& painter, const std::vector<Tile>& tiles, const QRectF& room) const;
    QString nameOf(const Tile& tile) const;

    std::shared_ptr<const Results> m_results;
    std::array<Stand, enumCount<Size>> m_stands;
};

} // namespace grownups
