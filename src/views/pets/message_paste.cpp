#include "views/pets/message_paste.h"

#include "document/scenario/user_actions.h"
#include "io/input_error.h"
#include "text/pets/pet_text.h"
#include "views/pets/follow_dialog.h"
#include "views/pets/news_dialog.h"
#include "views/pets/paste_questions.h"

namespace grownups {

namespace {

bool isAboutAPet(const std::vector<NewsOfPet>& news)
{
    return !news.empty() && !news.front().news.places.empty();
}

bool hasAnythingToShow(const NewsOfPet& each)
{
    return !each.news.observations.empty() || each.news.hasRepeats;
}

bool showsAPetAtWork(const io::MessageLog& log)
{
    using enum io::Message::Kind;
    return std::ranges::any_of(log.messages, [](const io::Message& message) {
        return message.kind == Hit || message.kind == Wraith || message.kind == GrowingUp
               || message.kind == ActOfPet;
    });
}

} // namespace

QString MessagePaste::run(const QString& text, Document& document, QWidget* parent)
{
    return MessagePaste(text, document, parent).take();
}

void MessagePaste::addStatus(const QString& line, NamedSpecies species, Document& document)
{
    const io::StatusLine status = io::StatusLine::read(line);
    MessagePaste paste(io::StatusLine::lastIn(line), document, nullptr);
    if (const std::vector<NewsOfPet> news = newsOfRoster(paste.m_log, document);
        news.size() == 1 && isAboutAPet(news)) {
        paste.addToPets(news);
    } else {
        paste.addMonsterOf(status, species);
    }
}

MessagePaste::MessagePaste(const QString& text, Document& document, QWidget* parent)
    : m_log(io::MessageLog::read(text)),
      m_document(document),
      m_parent(parent),
      m_draft(document.catalog(), document.scenario().game)
{
    m_draft.prepare(document.sharedResults());
    m_draft.replace({document.scenario(), document.view()});
}

QString MessagePaste::take()
{
    const std::vector<io::StatusLine> statuses =
        m_log.isOneStatusLine() ? std::vector{io::StatusLine::ofMessage(m_log.sentences.front())}
                                : m_log.statusLines();
    if (!statuses.empty()) {
        const auto game = PasteQuestions::whichGame(statuses.back(), m_document, m_parent);
        if (!game) {
            return {};
        }
        UserActions(m_draft).switchGame(*game);
    }
    const std::vector<NewsOfPet> news = newsOfRoster(m_log, m_draft);
    if (isAboutAPet(news)) {
        const auto chosen = PasteQuestions::whichPets(news, m_log, m_draft, m_parent);
        return chosen ? addToPets(*chosen) : QString();
    }
    if (const auto tame = std::ranges::find_if(statuses, &io::StatusLine::tame);
        tame != statuses.end()) {
        return addMonsterOf(*tame, std::nullopt);
    }
    if (m_log.isOneStatusLine() || (news.empty() && !statuses.empty())) {
        return addMonsterOf(io::StatusLine::read(m_log.sentences.join(u'\n')), std::nullopt);
    }
    return news.empty() && showsAPetAtWork(m_log) ? followUnknownPet() : addToPets(news);
}

QString MessagePaste::addToPets(std::vector<NewsOfPet> news)
{
    QStringList notes;
    for (const NewsOfPet& each : news) {
        each.requireRoom(m_draft);
        notes << each.news.notes;
    }
    if (std::ranges::none_of(news, hasAnythingToShow)) {
        if (!m_newPet) {
            notes.append(tr(
                "There is nothing to learn from this for the odds: no kill, meal, form or reading "
                "of a pet that you follow, and no new depth."));
            throw io::InputError(notes.join(QStringLiteral("\n\n")));
        }
    } else if (!m_log.isOneStatusLine() || news.front().news.isGuess) {
        NewsDialog dialog(news, m_log, m_draft, m_parent);
        if (dialog.exec() == QDialog::Rejected) {
            return {};
        }
        news = dialog.chosen();
        notes.clear();
    }
    commit(news);
    if (const PetState* pet = m_document.results().pet();
        pet != nullptr && m_log.isOneStatusLine()) {
        notes << text::PetText::misfit(*pet, m_document.results().game());
    }
    return notes.join(u' ').trimmed();
}

QString MessagePaste::addMonsterOf(const io::StatusLine& status,
                                   std::optional<NamedSpecies> species)
{
    const std::shared_ptr<const Results> results = m_draft.sharedResults();
    const Game& game = results->game();
    const auto subject = io::StatusSubject::of(status, {game, m_draft.catalog().renames}, game);
    species = species ? species : PasteQuestions::whichSpecies(status, subject, m_draft, m_parent);
    if (!species) {
        return {};
    }
    const Monster monster = status.monsterOf(*species, game);
    if (!status.tame) {
        m_document.edit(tr("Paste monster"), [&](ScenarioEditor& editor) {
            editor.setGame(game.id);
            editor.scenario().victims.petOnly = false;
            editor.addNamed(monster, subject.ownName.toStdString());
        });
        return {};
    }
    std::vector<NewsOfPet> news =
        newsOfNewPet({game.id, monster, std::nullopt, status.sex || species->sex,
                      subject.ownName.toStdString()});
    for (NewsOfPet& each : news) {
        each.startFromFirstReading();
    }
    // The user has just said whose line it is, so the reader's doubts about that are settled.
    return addToPets(m_log.isOneStatusLine() && !subject.isSettled() && subject.ownName.isEmpty()
                         ? std::vector<NewsOfPet>()
                         : news);
}

QString MessagePaste::followUnknownPet()
{
    const std::optional<NewPet> pet = FollowDialog::ask(m_draft, m_parent);
    return pet ? addToPets(newsOfNewPet(*pet)) : QString();
}

std::vector<NewsOfPet> MessagePaste::newsOfNewPet(const NewPet& pet)
{
    m_newPet = pet;
    PetActions(m_draft).follow(pet);
    std::vector<NewsOfPet> news = newsOfRoster(m_log, m_draft);
    std::erase_if(news,
                  [this](const NewsOfPet& each) { return each.id != m_draft.results().monsterId; });
    return news;
}

void MessagePaste::commit(const std::vector<NewsOfPet>& news)
{
    for (const NewsOfPet& each : news) {
        each.requireRoom(m_draft);
    }
    m_document.edit(m_log.isOneStatusLine() ? tr("Paste status line") : tr("Paste messages"),
                    [&](ScenarioEditor& editor) {
                        editor.setGame(m_draft.scenario().game);
                        // It gets the id that it has in the draft, since both began alike.
                        if (m_newPet) {
                            m_newPet->followIn(editor);
                        }
                        for (const NewsOfPet& each : news) {
                            each.addIn(editor);
                        }
                    });
}

} // namespace grownups
