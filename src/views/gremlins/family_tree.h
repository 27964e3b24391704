#pragma once

#include "core/gremlins/tree_layout.h"
#include "document/document.h"
#include "document/gremlins/gremlin_values.h"
#include "text/tables/table.h"

#include <QVariantAnimation>
#include <QWidget>

namespace grownups {

/// A colony's divisions, from the founders at the top to the gremlins of today at the tips.
class FamilyTree : public QWidget
{
    Q_OBJECT

public:
    FamilyTree(Document& document, QWidget* parent = nullptr);

    const TreeLayout& tree() const { return m_layout; }
    QPointF placeOf(const TreeLayout::Node& node) const;
    /// Whether it shows one branch, and not the whole colony.
    bool isInBranch() const { return m_root.has_value(); }
    void showAll();
    /// A row for each gremlin or folded branch that is drawn.
    text::Table asTable() const;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void branchChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut(bool glide);
    const Colony::Member& memberOf(const TreeLayout::Node& node) const
    {
        return m_shown->colony.tree()[node.member];
    }
    const TreeLayout::Node* nodeAt(const QPointF& place) const;
    QString describe(const TreeLayout::Node& node) const;
    void choose(const TreeLayout::Node& node);
    void openChosen();
    void paintTip(QPainter& painter, const TreeLayout::Node& node) const;

    Document& m_document;

    std::shared_ptr<const GremlinValues::Turn> m_shown;
    TreeLayout m_layout;
    double m_tile = 0;
    std::optional<std::size_t> m_root;
    std::optional<std::size_t> m_chosen;
    // For each node: where it comes from, and where it comes to rest.
    std::map<std::size_t, std::pair<QPointF, QPointF>> m_paths;
    QVariantAnimation m_glide;
};

} // namespace grownups
