#include "io/pets/hallucination.h"

#include "io/pets/message_log.h"

namespace grownups::io {

namespace {

/// Whether it was under way before the first message. Its start is then not among them, but its
/// end may be, and the monster that dies is never the one that was just hit.
bool isUnderWayAtStartOf(std::span<const Message> messages, bool isOnStatusBar)
{
    using enum Message::Kind;
    int strangeDeaths = 0;
    for (std::size_t at = 0; at < messages.size(); ++at) {
        const Message& message = messages[at];
        if (message.kind == HallucinationEnds) {
            return true;
        }
        if (message.kind == HallucinationBegins || (at > 0 && isKill(messages[at - 1], message))) {
            return false;
        }
        // An attacker can die of its own blow, as on a cockatrice.
        if (at > 0 && message.kind == Death && messages[at - 1].kind == Hit
            && message.subject != messages[at - 1].subject) {
            ++strangeDeaths;
        }
    }
    return isOnStatusBar || strangeDeaths >= 2;
}

} // namespace

std::vector<bool> hallucinationIn(std::span<const Message> messages, std::size_t firstPasted,
                                  bool isOnStatusBar)
{
    using enum Message::Kind;
    std::vector<bool> seesFalseNames;
    bool isOn = false;
    for (std::size_t at = 0; at < messages.size(); ++at) {
        const Message& message = messages[at];
        if (at == 0 || at == firstPasted) {
            isOn = isOn || isUnderWayAtStartOf(messages.subspan(at), isOnStatusBar);
        }
        // Its end may never have been pasted. A victim that keeps its name shows that it is over.
        const bool isOver = message.kind == HallucinationEnds
                            || (at + 1 < messages.size() && isKill(message, messages[at + 1]));
        isOn = message.kind == HallucinationBegins || (isOn && !isOver);
        seesFalseNames.push_back(isOn);
    }
    return seesFalseNames;
}

} // namespace grownups::io
