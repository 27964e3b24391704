#include "io/game_screen.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

/// The part of a line between two borders.
struct Cell {
    qsizetype column = 0;
    QStringView text;
};

bool isBorder(QChar letter)
{
    return letter == u'|' || (letter >= u'─' && letter <= u'╿');
}

bool hasSentenceEnd(QStringView text)
{
    return std::ranges::adjacent_find(text,
                                      [](QChar before, QChar after) {
                                          return (after == u'.' || after == u'!')
                                                 && (before.isLetterOrNumber() || before == u')');
                                      })
               != text.end()
           && text.contains(u' ');
}

/// A side window without borders begins far to the right, after a gap.
bool beginsSideWindow(QStringView line, qsizetype column)
{
    constexpr qsizetype leftmost = 60;
    return column >= leftmost && line[column] != u' ' && line.sliced(column - 3, 3) == u"   ";
}

std::vector<Cell> cellsOf(QStringView line)
{
    std::vector<Cell> cells;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= line.size(); ++at) {
        const bool isEdge = at == line.size() || isBorder(line[at]);
        if (!isEdge && !beginsSideWindow(line, at)) {
            continue;
        }
        const QStringView text = line.sliced(start, at - start).trimmed();
        if (std::ranges::any_of(text, [](QChar letter) { return letter.isLetterOrNumber(); })) {
            cells.push_back({text.data() - line.data(), text});
        }
        start = isEdge ? at + 1 : at;
    }
    return cells;
}

/// Some terminals copy a border as the letters that stand for its lines: "lqqqk" over "x   x".
QString withDrawnBorders(QString text)
{
    static const QRegularExpression edge(u"([lm]?)q{4,}([kj]?)"_s);
    if (!text.contains(u"qqqq")) {
        return text;
    }
    std::set<qsizetype> sides;
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        for (const QRegularExpressionMatch& found : edge.globalMatch(QString(line))) {
            if (found.capturedLength(1) > 0) {
                sides.insert(found.capturedStart(1));
            }
            if (found.capturedLength(2) > 0) {
                sides.insert(found.capturedStart(2));
            }
            std::fill_n(line.begin() + found.capturedStart(), found.capturedLength(), u'─');
        }
        for (qsizetype column = line.indexOf(u'x'); column >= 0;
             column = line.indexOf(u'x', column + 1)) {
            line[column] = sides.contains(column) ? u'│' : u'x';
        }
    }
    return lines.join(u'\n');
}

QString withoutPrompts(QString text)
{
    static const QRegularExpression colours(uR"(\x1b[\[(][0-9;?]*[A-Za-z])"_s);
    static const QRegularExpression prompts(
        uR"((?i:-\s?-\s*More\s*-\s?-)|Message History|\(end\)|\((?:Page )?\d+ of \d+\)|`+)"_s);
    static const QRegularExpression chat(
        uR"(^(?:(?:> ?)+|(?:\[?\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?\]? +)?)"
        uR"((?:<[^<>\n]{1,30}>|[\w-]{1,30}:) |\[\d\d?:\d\d(?::\d\d)?\] ))"_s,
        QRegularExpression::MultilineOption);
    return text.replace(u'\r', u'\n')
        .replace(u'−', u'-')
        .replace(QChar::Nbsp, u' ')
        .replace(QChar::Null, u' ')
        .remove(colours)
        .remove(chat)
        .replace(u">>"_s, u"  "_s)
        .replace(prompts, u" "_s);
}

/// Returns whether the text is part of the status bar, and no more than that.
bool readStatusBar(QStringView text, GameScreen& screen)
{
    static const QRegularExpression figures(uR"(\b(Dlvl|Xp|Exp|HP|St):(\d{1,9}))"_s);
    if (!text.contains(u':')) {
        return false;
    }
    bool isBar = false;
    for (const QRegularExpressionMatch& figure : figures.globalMatch(text.toString())) {
        isBar = true;
        if (figure.capturedView(1) == u"Dlvl") {
            screen.depth = figure.capturedView(2).toInt();
        } else if (figure.capturedView(1).endsWith(u'p')) {
            screen.heroLevel = figure.capturedView(2).toInt();
        }
    }
    screen.isHallucinating = isBar ? text.contains(u"Hallu") : screen.isHallucinating;
    return isBar && !hasSentenceEnd(text) && !text.contains(u"Status");
}

/// Joins wrapped lines, and cuts them into sentences.
class Sentences
{
public:
    void addLine(QStringView line)
    {
        if (beginsMessage(line)) {
            end(false);
        }
        for (const QStringView word : line.split(u' ', Qt::SkipEmptyParts)) {
            if (word.startsWith(u"Status")) {
                end(false);
            }
            m_open.append(m_open.isEmpty() ? u"" : u" ").append(word);
            if (word.endsWith(u'?')) {
                m_open = u"?"_s;
            } else if (endsSentence(word)) {
                end(true);
            }
        }
    }

    QStringList take()
    {
        end(false);
        return std::move(m_done);
    }

private:
    /// The game gives even a name a capital, where it can.
    static bool isCapital(QChar letter) { return letter.isLetterOrNumber() && !letter.isLower(); }

    static bool endsSentence(QStringView word)
    {
        static const QRegularExpression title(
            uR"(^(?:Mrs?|Ms|Dr|St|Jr|Sr|Sgt|Lt|Capt|Cpt|Col|Gen|Prof|(?:[A-Z]\.)*[A-Z])\.$)"_s);
        const QStringView bare = word.endsWith(u'"') ? word.chopped(1) : word;
        return bare.endsWith(u'!')
               || (bare.endsWith(u'.')
                   && (!word.front().isUpper() || !word.toString().contains(title)));
    }

    /// A line that begins with a name may also be the rest of a wrapped sentence.
    bool beginsMessage(QStringView line) const
    {
        const bool followsPrompt = !m_open.isEmpty() && !m_open.startsWith(u"Status")
                                   && (!isCapital(m_open.front()) || m_open.contains(u':'));
        return (followsPrompt && isCapital(line.front())) || line.startsWith(u"The ")
               || line.startsWith(u"You ") || line.startsWith(u"Your ");
    }

    void end(bool isWhole)
    {
        if (m_open.startsWith(u"Status") || (isWhole && isCapital(m_open.front()))) {
            m_done << m_open;
        }
        m_open.clear();
    }

    QStringList m_done;
    QString m_open;
};

} // namespace

GameScreen GameScreen::read(const QString& text)
{
    GameScreen screen;
    const QString bare = withoutPrompts(withDrawnBorders(text));
    // Windows stand side by side. The messages are in the column where most sentences end.
    std::vector<std::pair<QStringView, std::vector<Cell>>> rows;
    std::map<qsizetype, int> sentencesAt{{0, 0}};
    for (const QStringView line : QStringView(bare).split(u'\n', Qt::SkipEmptyParts)) {
        std::vector<Cell> cells = cellsOf(line);
        std::erase_if(cells, [&](const Cell& cell) { return readStatusBar(cell.text, screen); });
        for (const Cell& cell : cells) {
            sentencesAt[cell.column] += hasSentenceEnd(cell.text) ? 1 : 0;
        }
        rows.emplace_back(line, std::move(cells));
    }
    const qsizetype column =
        std::ranges::max_element(sentencesAt, {}, [](const auto& at) { return at.second; })->first;
    for (const auto& [line, cells] : rows) {
        auto message = std::ranges::find(cells, column, &Cell::column);
        if (message == cells.end()) {
            // A selection can begin in the middle of a line, and a wrap can be indented.
            const bool isAlone = cells.size() == 1 && std::ranges::none_of(line, isBorder);
            message = std::ranges::find_if(cells, [isAlone](const Cell& cell) {
                return isAlone || hasSentenceEnd(cell.text) || cell.text.contains(u"Status");
            });
        }
        if (message != cells.end()) {
            screen.lines << message->text.toString().replace(u'\t', u' ');
        }
    }
    return screen;
}

QStringList GameScreen::messages() const
{
    Sentences sentences;
    for (const QString& line : lines) {
        sentences.addLine(line);
    }
    return sentences.take();
}

} // namespace grownups::io
