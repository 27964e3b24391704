#include "core/gremlins/tree_layout.h"

#include <queue>

namespace grownups {

namespace {

std::vector<TreeLayout::Node> branchTotals(const std::vector<Colony::Member>& tree)
{
    std::vector<TreeLayout::Node> totals(tree.size());
    for (std::size_t place = tree.size(); place-- > 0;) {
        const Colony::Member& member = tree[place];
        TreeLayout::Node& total = totals[place];
        total.member = place;
        if (!member.hasDivided()) {
            (member.monster.dead ? total.dead : total.living) = 1;
            total.hp = member.monster.dead ? 0 : member.monster.hp;
        }
        if (member.parent != Colony::none) {
            totals[member.parent].living += total.living;
            totals[member.parent].dead += total.dead;
            totals[member.parent].hp += total.hp;
        }
    }
    return totals;
}

class TreePlacer
{
public:
    TreePlacer(const std::vector<Colony::Member>& tree, const std::vector<TreeLayout::Node>& nodes)
        : m_tree(tree), m_nodes(nodes)
    {
    }

    double place(std::size_t member, std::size_t above)
    {
        const std::size_t own = layout.nodes.size();
        layout.nodes.push_back(m_nodes[member]);
        layout.nodes[own].above = above;
        layout.rows = std::max(layout.rows, m_nodes[member].row + 1);
        if (m_nodes[member].isTip) {
            return layout.nodes[own].column = layout.columns++;
        }
        const double left = place(m_tree[member].children, own);
        const double right = place(m_tree[member].children + 1, own);
        return layout.nodes[own].column = (left + right) / 2;
    }

    TreeLayout layout;

private:
    const std::vector<Colony::Member>& m_tree;
    const std::vector<TreeLayout::Node>& m_nodes;
};

} // namespace

TreeLayout layOutTree(const Colony& colony, std::optional<std::size_t> root, int mostColumns,
                      int mostRows)
{
    const std::vector<Colony::Member>& tree = colony.tree();
    std::vector<TreeLayout::Node> nodes = branchTotals(tree);
    std::vector<std::size_t> roots;
    if (root && *root < tree.size()) {
        roots.push_back(*root);
    } else {
        for (std::size_t place = 0; place < tree.size() && tree[place].parent == Colony::none;
             ++place) {
            roots.push_back(place);
        }
    }

    const auto smaller = [&](std::size_t one, std::size_t other) {
        return std::pair(nodes[one].living + nodes[one].dead, other)
               < std::pair(nodes[other].living + nodes[other].dead, one);
    };
    std::priority_queue tips(smaller, roots);
    for (auto columns = std::ssize(roots); columns < mostColumns && !tips.empty();) {
        const std::size_t biggest = tips.top();
        tips.pop();
        if (tree[biggest].hasDivided() && nodes[biggest].row + 1 < mostRows) {
            nodes[biggest].isTip = false;
            ++columns;
            for (const std::size_t child : {tree[biggest].children, tree[biggest].children + 1}) {
                nodes[child].row = nodes[biggest].row + 1;
                tips.push(child);
            }
        }
    }
    TreePlacer placer(tree, nodes);
    for (const std::size_t each : roots) {
        placer.place(each, Colony::none);
    }
    return std::move(placer.layout);
}

} // namespace grownups
