#include "io/pets/message_log.h"

#include "io/input_error.h"
#include "io/limits.h"

#include <QHash>

namespace grownups::io {

namespace {

/// A history can be set to show its newest message first. Deaths then come before their hits.
bool isNewestFirst(const MessageLog& log)
{
    int lead = 0;
    for (std::size_t at = 1; at < log.messages.size(); ++at) {
        lead += isKill(log.messages[at], log.messages[at - 1]) ? 1 : 0;
        lead -= isKill(log.messages[at - 1], log.messages[at]) ? 1 : 0;
    }
    return lead > 0;
}

bool bearsOnPets(const Message& message)
{
    return message.kind != Message::Kind::Other;
}

} // namespace

bool isKill(const Message& first, const Message& second)
{
    return first.kind == Message::Kind::Hit && second.kind == Message::Kind::Death
           && first.object.compare(second.subject, Qt::CaseInsensitive) == 0;
}

bool MessageLog::isIn(const QString& text)
{
    const MessageLog log = read(text.right(20'000));
    return log.screen.depth || std::ranges::any_of(log.messages, bearsOnPets);
}

MessageLog MessageLog::read(const QString& text)
{
    if (text.size() > largestPaste || text.toUtf8().size() > largestPaste) {
        throw InputError(tr("This is more than 1 MB of text, which is the limit for the game's "
                            "messages. Give it the latest part alone."));
    }
    MessageLog log{.screen = GameScreen::read(text)};
    log.sentences = log.screen.messages();
    // A game says the same things over and over.
    QHash<QString, Message> known;
    for (const QString& sentence : std::as_const(log.sentences)) {
        auto found = known.constFind(sentence);
        if (found == known.cend()) {
            found = known.insert(sentence, Message::read(sentence));
        }
        log.messages.push_back(*found);
    }
    // A line on its own may come from anywhere, with wraps inside its words.
    const auto isMoreThanStatus = [](const Message& message) {
        return bearsOnPets(message) && message.kind != Message::Kind::Status;
    };
    if (std::ranges::none_of(log.messages, isMoreThanStatus)
        && std::ranges::count_if(log.messages, bearsOnPets) <= 1) {
        if (const QString line = StatusLine::lastIn(text); !line.isEmpty()) {
            log.sentences = {line};
            log.messages = {Message::read(line)};
        }
    }
    if (isNewestFirst(log)) {
        std::reverse(log.sentences.begin(), log.sentences.end());
        std::ranges::reverse(log.messages);
    }
    return log;
}

bool MessageLog::isOneStatusLine() const
{
    return messages.size() == 1 && messages.front().kind == Message::Kind::Status;
}

std::vector<StatusLine> MessageLog::statusLines() const
{
    std::vector<StatusLine> lines;
    for (const Message& message : messages) {
        if (const auto status = message.kind == Message::Kind::Status
                                    ? StatusLine::ifReadable(message.object)
                                    : std::nullopt) {
            lines.push_back(*status);
        }
    }
    return lines;
}

} // namespace grownups::io
