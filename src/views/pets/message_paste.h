#pragma once

#include "document/pets/pet_actions.h"
#include "document/pets/roster_news.h"
#include "io/growth/status_subject.h"

#include <QWidget>

namespace grownups {

/// Takes the game's messages or a stethoscope's line into a document, as one undo step. They go to
/// the followed pets that they are about. Failing that, they start a new monster.
class MessagePaste
{
    Q_DECLARE_TR_FUNCTIONS(MessagePaste)

public:
    /// Asks whatever they leave open, and returns what the user should be told afterwards. Throws
    /// InputError, also if there is nothing to learn.
    static QString run(const QString& text, Document& document, QWidget* parent);
    /// For one status line whose species is known. It asks nothing.
    static void addStatus(const QString& line, NamedSpecies species, Document& document);

private:
    MessagePaste(const QString& text, Document& document, QWidget* parent);

    QString take();
    QString addToPets(std::vector<NewsOfPet> news);
    QString addMonsterOf(const io::StatusLine& status, std::optional<NamedSpecies> species);
    QString followUnknownPet();
    std::vector<NewsOfPet> newsOfNewPet(const NewPet& pet);
    void commit(const std::vector<NewsOfPet>& news);

    io::MessageLog m_log;
    Document& m_document;
    QWidget* m_parent;
    /// A copy with the game that the messages are from, and any new pet. The document itself is
    /// not changed until all is settled.
    Document m_draft;
    std::optional<NewPet> m_newPet;
};

} // namespace grownups
