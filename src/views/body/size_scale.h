#pragma once

#include "core/scenario/results.h"

#include <QWidget>

namespace grownups {

/// The six sizes along one axis, with the forms of the monster's chain standing at theirs.
class SizeScale : public QWidget
{
    Q_OBJECT

public:
    explicit SizeScale(QWidget* parent = nullptr);

    void display(std::shared_ptr<const Results> results);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSize(QPainter& painter, Size size, const std::vector<SpeciesId>& forms) const;

    std::shared_ptr<const Results> m_results;
    std::vector<SpeciesId> m_chain;
    std::array<int, enumCount<Size>> m_counts{};
};

} // namespace grownups
