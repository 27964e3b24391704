#include "views/widgets/window_keys.h"

#include "io/pets/message_log.h"
#include "io/scenario/share_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace grownups {

namespace {

class KeyYielder final : public QObject
{
public:
    KeyYielder(QLineEdit* line, Typing typing) : QObject(line), m_line(line), m_typing(typing) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = dynamic_cast<QKeyEvent&>(*event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
            return m_typing == Typing::YieldsKeys || !m_line->isModified();
        }
        if (key.matches(QKeySequence::Paste)) {
            const QString pasted = QGuiApplication::clipboard()->text();
            // With nothing on the clipboard, the window can still paste the selection.
            return pasted.isEmpty() || io::MessageLog::isIn(pasted) || io::ShareCode::isIn(pasted);
        }
        const bool isLetter = key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z;
        const bool isCommand = key.modifiers().testFlag(Qt::ControlModifier)
                               && !key.modifiers().testFlag(Qt::AltModifier);
        const bool edits = key.matches(QKeySequence::SelectAll) || key.matches(QKeySequence::Cut)
                           || key.matches(QKeySequence::Copy);
        if (!isLetter || !isCommand || edits) {
            return false;
        }
        // The command must act on what has been typed.
        if (m_typing == Typing::KeepsKeys && m_line->isModified()) {
            QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
            watched->event(&enter);
        }
        return true;
    }

private:
    QLineEdit* m_line;
    Typing m_typing;
};

} // namespace

void leaveKeysToWindow(QWidget* box, Typing typing)
{
    auto* line = qobject_cast<QLineEdit*>(box);
    if (line == nullptr) {
        line = box->findChild<QLineEdit*>();
    }
    if (line != nullptr) {
        box->installEventFilter(new KeyYielder(line, typing));
    }
}

} // namespace grownups
