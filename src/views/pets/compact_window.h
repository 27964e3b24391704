#pragma once

#include "document/document.h"
#include "views/pets/pet_commands.h"

#include <QWidget>

namespace grownups {

class Notice;

/// A followed pet's answer and buttons, in a window that stays on top beside a terminal.
class CompactWindow : public QWidget
{
    Q_OBJECT

public:
    CompactWindow(Document& document, const PetCommands& commands);

    /// Shows a message until the next change.
    void announce(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    static QWidget* makeLastEntry(Document& document);

    Document& m_document;
    Notice* m_notice = nullptr;
};

} // namespace grownups
