#include "app/pets/pet_menu.h"

#include "document/pets/pet_actions.h"
#include "views/pets/follow_dialog.h"
#include "views/widgets/follower.h"

#include <QMenu>

namespace grownups {

PetMenu::PetMenu(Document& document, QMenu& menu, const std::function<void()>& paste,
                 QList<QAction*> shared)
    : QObject(&menu),
      m_document(document),
      m_menu(menu),
      m_paste(paste),
      m_shared(std::move(shared))
{
    const auto addFor = [this](const Phrase& words, const QKeySequence& keys,
                               const std::function<void(PetActions)>& act) {
        return add(words, keys, [this, act] { act(PetActions(m_document)); });
    };
    add([] { return tr("&Follow My Pet…"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_F,
        [this] { FollowDialog::run(m_document, windowInUse()); });
    menu.addSeparator();
    QAction* kill = addFor([] { return tr("It &Killed Something"); }, Qt::CTRL | Qt::Key_J,
                           [](PetActions actions) { actions.seeKillsAsSet(std::nullopt); });
    QAction* wraith =
        addFor([] { return tr("It Ate a &Wraith Corpse"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_J,
               [](PetActions actions) { actions.seeEvent(eventKind<event::Wraith>); });
    QAction* still = addFor([] { return tr("It &Still Has Its Form"); }, Qt::CTRL | Qt::Key_E,
                            &PetActions::seeSameForm);
    QAction* grew =
        addFor([] { return tr("It &Grew Up"); }, Qt::CTRL | Qt::Key_U, &PetActions::seeItGrowUp);
    QAction* down = addFor([] { return tr("Go &Down a Floor"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                           &PetActions::goDown);
    menu.addSeparator();
    QAction* tryIt =
        addFor([] { return tr("&Try Something from Here"); }, {}, &PetActions::tryFromHere);
    QAction* compact = add([] { return tr("&Compact Window"); }, Qt::Key_F8,
                           [this] {
                               if (compactWindow() != nullptr) {
                                   closeCompactWindow();
                               } else {
                                   showCompactWindow();
                               }
                           });

    // The keys have to work while the main window is minimised.
    const auto refresh = [=, this] {
        const PetActions actions(m_document);
        const bool isFollowed = m_document.results().pet() != nullptr;
        kill->setEnabled(actions.canObserve());
        wraith->setEnabled(actions.canObserve());
        still->setEnabled(actions.canObserve() && actions.nextForm());
        grew->setEnabled(still->isEnabled());
        down->setEnabled(actions.canGoDown());
        tryIt->setEnabled(isFollowed && !m_document.results().monster().dead);
        compact->setEnabled(isFollowed || compactWindow() != nullptr);
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

QAction* PetMenu::add(const Phrase& words, const QKeySequence& keys,
                      const std::function<void()>& run)
{
    QAction* action = m_menu.addAction(QString(), keys, this, run);
    keepTranslated(&m_menu, [action, words] { action->setText(words()); });
    return action;
}

PetCommands PetMenu::commands()
{
    return {.paste = m_paste, .showCompactWindow = [this] { showCompactWindow(); }};
}

CompactWindow* PetMenu::compactWindow() const
{
    return m_compact && m_compact->isVisible() ? m_compact.get() : nullptr;
}

QWidget* PetMenu::windowInUse() const
{
    return m_compact && m_compact->isActiveWindow() ? m_compact.get()
                                                    : m_menu.parentWidget()->window();
}

void PetMenu::showCompactWindow()
{
    if (!m_compact) {
        m_compact = std::make_unique<CompactWindow>(m_document, commands());
        m_compact->addActions(m_menu.actions() + m_shared);
        // It opens over the side panel that it repeats, where no terminal is likely to be.
        const QRect main = m_menu.parentWidget()->window()->geometry();
        m_compact->move(main.right() - m_compact->fontMetrics().height() * 22, main.top());
    }
    m_compact->show();
    m_compact->activateWindow();
    Q_EMIT compactWindowOpened(m_compact->windowHandle());
}

void PetMenu::closeCompactWindow()
{
    if (m_compact) {
        m_compact->close();
    }
}

} // namespace grownups
