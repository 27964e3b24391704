#include "views/pages/page_banner.h"

#include "document/growth/growth_values.h"
#include "document/scenario/user_actions.h"
#include "text/fill.h"
#include "text/growth/what_if_text.h"
#include "text/tool_tip.h"
#include "views/theme/painting.h"
#include "views/theme/theme.h"
#include "views/widgets/follower.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/translation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

namespace {

/// One line whose words never widen the window.
QLabel* makeBannerLine(const char* key)
{
    QLabel* label = makeLabel(LabelStyle::Plain);
    label->setObjectName(key);
    label->setWordWrap(false);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// Shows as many of the parts as fit, worded by `join`, and all of them in the tool tip.
void showParts(QLabel& label, const QStringList& parts,
               const std::function<QString(const QStringList&)>& join)
{
    QStringList shown = parts;
    while (shown.size() > 1 && label.fontMetrics().horizontalAdvance(join(shown)) > label.width()) {
        shown.removeLast();
    }
    label.setText(label.fontMetrics().elidedText(join(shown), Qt::ElideRight, label.width()));
    label.setAccessibleName(join(parts));
    label.setToolTip(label.text() == join(parts) ? QString() : text::toolTip(parts.join(u'\n')));
}

} // namespace

PageBanner::PageBanner(Document& document)
    : m_document(document),
      m_introduction(makeLabel(LabelStyle::Plain)),
      m_changes(makeBannerLine("whatIfChanges")),
      m_effects(makeBannerLine("whatIfEffects"))
{
    m_introduction->setObjectName("introduction");
    m_effects->setFont(scaled(font(), 1, QFont::Bold));
    QLabel* title = makeLabel(LabelStyle::Title, [] { return tr("What if"); });
    title->setWordWrap(false);
    title->setMinimumWidth(0);
    title->setForegroundRole(whatIfRole);
    QPushButton* revert = makeButton(u"revertWhatIfs"_s, [] { return tr("Revert"); });
    keepTranslated(revert, [revert] {
        revert->setToolTip(tr("Go back to the game's own rules and species. This can be undone."));
    });
    connect(revert, &QPushButton::clicked, this,
            [&document] { UserActions(document).revertWhatIfs(); });
    m_whatIf = row({title, {column({m_changes, m_effects}, 0), 1}, revert}, 12);
    m_whatIf->setContentsMargins(8, 3, 2, 3);
    m_whatIf->hide();

    setFixedHeight(2 * fontMetrics().lineSpacing() + 10);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->addWidget(m_introduction);
    layout->addWidget(m_whatIf);
    follow(document.growth().whatIf, this, [this] { refresh(); });
    onEvents(m_effects, {QEvent::Resize}, [this] { refresh(); });
}

void PageBanner::setIntroduction(const QString& words)
{
    m_introduction->setText(words);
}

void PageBanner::refresh()
{
    const bool hasWhatIfs = m_document.uneditedResults() != nullptr;
    if (hasWhatIfs == m_whatIf->isHidden()) {
        m_introduction->setVisible(!hasWhatIfs);
        m_whatIf->setVisible(hasWhatIfs);
        update();
    }
    auto& value = m_document.growth().whatIf;
    const auto current = value.current();
    if (!hasWhatIfs) {
        return;
    }
    if (!current) {
        // Quick work leaves the words in place, so that they do not flicker.
        if (!value.status().isEmpty()) {
            m_changes->clear();
            m_effects->setText(value.status());
        }
        return;
    }
    const WhatIfEffects& effects = current->value();
    const GameOverview& overview = *m_document.results().overview;
    const text::WhatIfText::Changes changes =
        text::WhatIfText::changes(overview, m_document.uneditedResults()->game(), effects.edited);
    showParts(*m_changes, changes.first, [&](const QStringList& shown) {
        const int rest = changes.count - static_cast<int>(shown.size());
        return (rest > 0 ? shown + QStringList{tr("and %Ln more changes", nullptr, rest)} : shown)
            .join(u";  ");
    });
    showParts(*m_effects, text::WhatIfText::effects(effects, overview),
              [](const QStringList& shown) { return shown.join(u"   "); });
}

void PageBanner::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_whatIf->isHidden()) {
        const Theme theme = Theme::current();
        QPainter painter(this);
        paintBox(painter, rect(), 8, theme.whatIfSoft, blend(theme.card, theme.whatIf, 0.35));
    }
}

} // namespace grownups
