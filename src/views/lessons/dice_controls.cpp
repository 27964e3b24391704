#include "views/lessons/dice_controls.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "views/growth/events/roll_list.h"
#include "views/theme/motion.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/layouts.h"

#include <QPushButton>

namespace grownups {

DiceControls::DiceControls(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document)
{
    auto* roll = new QPushButton(tr("Roll"));
    roll->setObjectName("rollDie");
    roll->setDefault(true);
    auto* ten = new QPushButton(tr("×10"));
    ten->setAccessibleName(tr("Ten times"));
    auto* rolls = new RollList(document);
    auto* layout = new QHBoxLayout(this);
    // The die is painted in the margin.
    layout->setContentsMargins(rolls->sizeHint().height() + cardGap, 0, 0, 0);
    layout->addWidget(column({roll, ten}, 4));
    layout->addWidget(rolls, 1);

    m_tumble.setKeyValues({{0, 0.0}, {1, 1.0}});
    m_tumble.setEasingCurve(QEasingCurve::OutQuad);
    connect(&m_tumble, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_tumble, &QVariantAnimation::finished, this, [this] {
        UserActions(m_document).play(Repeat::Once);
        update();
    });
    connect(roll, &QPushButton::clicked, this, [this] {
        // An impatient second click lands the first roll at once.
        if (m_tumble.state() == QAbstractAnimation::Running) {
            m_tumble.setCurrentTime(m_tumble.duration());
        }
        m_tumble.setDuration(pacedMs(700));
        m_tumble.start();
    });
    connect(ten, &QPushButton::clicked, this,
            [&document] { UserActions(document).play(Repeat::TenTimes); });
    follow(document, Change::Results, this, [this] { update(); });
}

void DiceControls::enter(int face)
{
    const auto nextEvent = m_document.growth().nextEvent.current();
    for (const RollOption& option : nextEvent->rolls) {
        if (option.total.contains(face)) {
            UserActions(m_document)
                .play(Repeat::Once,
                      option.total.min == option.total.max ? option.faces : ChosenRoll{face});
            return;
        }
    }
}

int DiceControls::shownFace() const
{
    const Results& results = m_document.results();
    const auto nextEvent = m_document.growth().nextEvent.current();
    if (m_tumble.state() == QAbstractAnimation::Running && !nextEvent->rolls.empty()) {
        constexpr int flips = 9;
        return Random(results.row)
            .fork(static_cast<std::uint64_t>(m_tumble.currentValue().toDouble() * flips))
            .roll(std::max(1, nextEvent->rolls.back().total.max));
    }
    for (const Reason& cause : results.timeline[results.row].reasons) {
        if (const auto* kill = std::get_if<reason::KillRoll>(&cause)) {
            return kill->face;
        }
        if (const auto* magic = std::get_if<reason::MagicRoll>(&cause)) {
            return magic->face + magic->bonusFace;
        }
    }
    return 0;
}

void DiceControls::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::current();
    const double room = layout()->contentsMargins().left() - cardGap;
    const QRectF face(-room * 0.36, -room * 0.36, room * 0.72, room * 0.72);
    QPainter painter(this);
    painter.translate(room / 2, height() / 2.0);
    if (m_tumble.state() == QAbstractAnimation::Running) {
        painter.rotate(720 * m_tumble.currentValue().toDouble());
    }
    paintBox(painter, face, room / 8, theme.card, theme.text, room / 30);
    paintText(painter, face, shownFace() > 0 ? QString::number(shownFace()) : QStringLiteral("?"),
              scaled(font(), shownFace() < 100 ? 1.9 : 1.3, QFont::Bold), theme.marker,
              Qt::AlignHCenter);
}

} // namespace grownups
