#include "views/growth/graph/family_stage.h"

#include "document/growth/growth_values.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"

namespace grownups {

FamilyStage::FamilyStage(Document& document, QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_scene, &QGraphicsScene::changed, this, qOverload<>(&QWidget::update));
    follow(document.growth().outlook, this, [this, &document] {
        const Results& results = document.results();
        const Monster& monster = results.monster();
        m_scene.display(results, *document.growth().outlook.current(), Colouring::None);
        m_line = text::fill(QCoreApplication::translate("FamilyStage", "%1: level %2, %3 HP"),
                            text::SpeciesText::heading(results.name, monster, results.game()),
                            monster.level, monster.maxHp);
        setAccessibleName(m_line);
        update();
    });
}

void FamilyStage::paintEvent(QPaintEvent* /*event*/)
{
    const double line = fontMetrics().height() * 2.0;
    const QRectF source = m_scene.currentFamily();
    QRectF target(
        {}, source.size().scaled(width(), std::max(1.0, height() - line), Qt::KeepAspectRatio));
    target.moveCenter({width() / 2.0, (height() - line) / 2});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, target, source);
    paintText(painter, QRectF(0, target.bottom(), width(), line), m_line,
              scaled(font(), 1.3, QFont::Bold), Theme::current().marker, Qt::AlignHCenter);
}

} // namespace grownups
