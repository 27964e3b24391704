#include "views/gremlins/family_tree.h"

#include "text/figures.h"
#include "text/fill.h"
#include "text/gremlins/gremlin_text.h"
#include "text/tool_tip.h"
#include "views/theme/motion.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/translation.h"

#include <QKeyEvent>
#include <QToolTip>

namespace grownups {

using namespace Qt::StringLiterals;
using namespace text;

FamilyTree::FamilyTree(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    setObjectName("familyTree");
    giveName(this, [] { return tr("Family tree"); });
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_glide.setKeyValues({{0, 0.0}, {1, 1.0}});

    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    follow(document.gremlins().turn, this, [this] {
        if (const auto now = m_document.gremlins().turn.current()) {
            const auto before = std::exchange(m_shown, now);
            layOut(before && std::abs(now->colony.turn() - before->colony.turn()) == 1);
        }
    });
}

QPointF FamilyTree::placeOf(const TreeLayout::Node& node) const
{
    const auto& [from, to] = m_paths.at(node.member);
    return m_glide.state() == QAbstractAnimation::Running
               ? from + (to - from) * m_glide.currentValue().toDouble()
               : to;
}

void FamilyTree::showAll()
{
    m_root.reset();
    layOut(true);
    Q_EMIT branchChanged();
}

Table FamilyTree::asTable() const
{
    Table table{.columns = {{u"divisions"_s, tr("Divisions before")},
                            {u"what"_s, tr("What")},
                            {u"number"_s, tr("Its number")},
                            {u"hp"_s, tr("HP")},
                            {u"max_hp"_s, tr("Full HP")},
                            {u"level"_s, tr("Level")},
                            {u"living"_s, tr("Living in its branch")},
                            {u"dead"_s, tr("Dead in its branch")}}};
    for (const TreeLayout::Node& node : m_layout.nodes) {
        const Colony::Member& member = memberOf(node);
        if (node.isFolded()) {
            table.rows.push_back(
                {node.row, tr("a folded branch"), {}, node.hp, {}, {}, node.living, node.dead});
            continue;
        }
        const QString what =
            member.hasDivided()
                ? fill(tr("divided on turn %1"), m_shown->colony.tree()[member.children].began)
                : QStringList{tr("dead"), tr("alive")}.at(node.living);
        table.rows.push_back({node.row, what, member.number, member.monster.hp,
                              member.monster.maxHp, member.monster.level, node.living, node.dead});
    }
    return table;
}

QSize FamilyTree::minimumSizeHint() const
{
    return QSize(20, 7) * fontMetrics().height();
}

void FamilyTree::layOut(bool glide)
{
    if (!m_shown) {
        return;
    }
    const Colony* colony = &m_shown->colony;
    if (m_root && *m_root >= colony->tree().size()) {
        m_root.reset();
        Q_EMIT branchChanged();
    }
    std::map<std::size_t, QPointF> before;
    for (const TreeLayout::Node& node : m_layout.nodes) {
        before[node.member] = placeOf(node);
    }

    const double line = fontMetrics().height();
    m_layout = layOutTree(*colony, m_root, static_cast<int>(width() / (1.9 * line)),
                          std::max(2, static_cast<int>(height() / (1.5 * line)) - 1));
    const double columnWidth =
        std::min(5.5 * line, width() / static_cast<double>(m_layout.columns));
    m_tile = std::min(2.4 * line, columnWidth * 0.8);
    const double drop = height() - m_tile - 1.5 * line - 4;
    const double rowHeight = std::min(4 * line, drop / std::max(1, m_layout.rows - 1));
    const QPointF origin((width() - columnWidth * (m_layout.columns - 1)) / 2,
                         m_tile / 2 + 3 + (drop - rowHeight * (m_layout.rows - 1)) / 2);
    const auto earlier = std::exchange(m_paths, {});
    bool moves = false;
    for (const TreeLayout::Node& node : m_layout.nodes) {
        const QPointF rest = origin + QPointF(node.column * columnWidth, node.row * rowHeight);
        // A newborn slides out of its parent.
        const QPointF birthplace =
            node.above == Colony::none ? rest : m_paths.at(m_layout.nodes[node.above].member).first;
        m_paths[node.member] = {before.contains(node.member) ? before.at(node.member) : birthplace,
                                rest};
        moves = moves || !earlier.contains(node.member) || earlier.at(node.member).second != rest;
    }
    if (moves) {
        m_glide.stop();
        m_glide.setDuration(glide ? pacedMs(380) : 0);
        m_glide.start();
    } else {
        m_paths = earlier;
    }
    update();
}

const TreeLayout::Node* FamilyTree::nodeAt(const QPointF& place) const
{
    const auto distance = [&](const TreeLayout::Node& node) {
        return QLineF(placeOf(node), place).length();
    };
    const auto nearest = std::ranges::min_element(m_layout.nodes, {}, distance);
    return nearest != m_layout.nodes.end() && distance(*nearest) <= m_tile * 0.7 ? &*nearest
                                                                                 : nullptr;
}

QString FamilyTree::describe(const TreeLayout::Node& node) const
{
    const Colony& colony = m_shown->colony;
    const Colony::Member& member = memberOf(node);
    if (node.isFolded()) {
        return fill(
            tr("A branch of %1 living, with %2 HP between them, and %3 dead. Click to open it."),
            Figures::count(node.living), Figures::count(node.hp), Figures::count(node.dead));
    }
    const QString who = fill(
        member.isClone ? tr("Number %1, a clone (%2): %3.")
                       : tr("Number %1, one of the first (%2): %3."),
        member.number, GremlinText::label(colony.inputs().attitude),
        member.monster.dead ? tr("dead")
                            : fill(tr("level %1, %2"), member.monster.level,
                                   GremlinText::health({member.monster.hp, member.monster.maxHp})));
    return member.hasDivided()
               ? who + u' '
                     + fill(tr("It divided on turn %1."), colony.tree()[member.children].began)
               : who;
}

void FamilyTree::choose(const TreeLayout::Node& node)
{
    m_chosen = node.member;
    setAccessibleDescription(describe(node));
    update();
    const Monster monster = memberOf(node).monster;
    if (!node.isFolded() && !monster.dead) {
        const Preview preview{{m_shown->colony.setup().game->id, monster.species},
                              monster.sex,
                              Vitals{monster.level, monster.hp, monster.maxHp}};
        // An invented species may have gone since this run was made.
        if (m_document.gremlins().turn.current() == m_shown) {
            m_document.updateView([&](ViewState& view) { view.selection = {.subject = preview}; });
        }
    }
}

bool FamilyTree::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const TreeLayout::Node* node = nodeAt(help.pos());
    QToolTip::showText(help.globalPos(),
                       node != nullptr ? text::toolTip(describe(*node)) : QString(), this);
    return true;
}

void FamilyTree::resizeEvent(QResizeEvent* /*event*/)
{
    layOut(false);
}

void FamilyTree::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(nodeAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FamilyTree::mousePressEvent(QMouseEvent* event)
{
    if (const TreeLayout::Node* node = nodeAt(event->position());
        node != nullptr && event->button() == Qt::LeftButton) {
        choose(TreeLayout::Node(*node));
        openChosen();
    }
}

void FamilyTree::keyPressEvent(QKeyEvent* event)
{
    std::vector<TreeLayout::Node> tips;
    std::ranges::copy_if(m_layout.nodes, std::back_inserter(tips), &TreeLayout::Node::isTip);
    const auto current = std::ranges::find(tips, m_chosen, &TreeLayout::Node::member);
    const auto place = current == tips.end() ? -1 : current - tips.begin();
    if ((event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) && !tips.empty()) {
        choose(tips[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(
            place + (event->key() == Qt::Key_Left ? -1 : 1), 0, std::ssize(tips) - 1))]);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openChosen();
    } else if (event->key() == Qt::Key_Backspace) {
        showAll();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FamilyTree::openChosen()
{
    const auto node = std::ranges::find(m_layout.nodes, m_chosen, &TreeLayout::Node::member);
    if (node != m_layout.nodes.end() && node->isFolded()) {
        m_root = m_chosen;
        layOut(true);
        Q_EMIT branchChanged();
    }
}

} // namespace grownups
