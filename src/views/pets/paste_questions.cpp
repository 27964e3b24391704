#include "views/pets/paste_questions.h"

#include "text/fill.h"
#include "text/pets/pet_text.h"
#include "text/tool_tip.h"
#include "views/species/species_browser.h"
#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"

#include <QDialog>
#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>

namespace grownups {

using namespace text;

std::optional<GameId> PasteQuestions::whichGame(const io::StatusLine& status,
                                                const Document& document, QWidget* parent)
{
    const GameCatalog& catalog = document.catalog();
    const GameId current = document.scenario().game;
    const std::vector<GameId> games = status.gamesIn(catalog);
    if (std::ranges::count(games, current.builtIn()) > 0) {
        return current;
    }
    QMessageBox box(
        QMessageBox::Question, tr("Another Game?"),
        fill(tr("This line does not look like one from %1."), catalog.info(current).title),
        QMessageBox::Cancel, parent);
    std::map<QAbstractButton*, GameId> choices;
    for (const GameId gameId : games) {
        QPushButton* button = box.addButton(fill(tr("Switch to %1"), catalog.info(gameId).title),
                                            QMessageBox::AcceptRole);
        if (choices.empty()) {
            box.setDefaultButton(button);
        }
        choices[button] = gameId;
    }
    choices[box.addButton(tr("Stay"), QMessageBox::AcceptRole)] = current;
    box.exec();
    const auto chosen = choices.find(box.clickedButton());
    return chosen == choices.end() ? std::nullopt : std::optional(chosen->second);
}

std::optional<NamedSpecies> PasteQuestions::whichSpecies(const io::StatusLine& status,
                                                         const io::StatusSubject& subject,
                                                         const Document& document, QWidget* parent)
{
    if (subject.isSettled()) {
        return subject.species;
    }
    constexpr int columns = 2;
    const Game& game = document.results().game();
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Which Species?"));
    fillLikeCard(&dialog);
    std::optional<NamedSpecies> answer;
    const auto choose = [&](NamedSpecies species) {
        answer = species;
        dialog.accept();
    };
    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(makeLabel(LabelStyle::Title,
                              (subject.doubt + u' '
                               + fill(tr("What is “%1”? These fit its figures best:"), status.who))
                                  .trimmed()),
                    0, 0, 1, columns);
    int place = columns;
    std::vector<SpeciesId> offered = io::StatusSubject::likelySpecies(status, game);
    if (subject.species && std::ranges::count(offered, subject.species->id) == 0) {
        offered.back() = subject.species->id;
    }
    for (const SpeciesId id : offered) {
        auto* button = new QPushButton(glyphIcon(Glyph::of(game[id])),
                                       withoutMnemonics(toText(game[id].name)));
        button->setObjectName(toText(game[id].name));
        QObject::connect(button, &QPushButton::clicked, &dialog, [choose, id] { choose({id}); });
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
    auto* browser = new SpeciesBrowser(document);
    QObject::connect(browser, &SpeciesBrowser::chosen, &dialog, choose);
    grid->addWidget(browser, place / columns + 1, 0, 1, columns);
    dialog.resize(QSize(28, 32) * dialog.fontMetrics().height());
    dialog.exec();
    return answer;
}

std::optional<std::vector<NewsOfPet>> PasteQuestions::whichPets(std::vector<NewsOfPet> news,
                                                                const io::MessageLog& log,
                                                                const Document& document,
                                                                QWidget* parent)
{
    const Game& game = document.results().game();
    for (std::size_t place = 0; place < news.size();) {
        const NewsOfPet first = news[place];
        const auto isInQuestion = [&](const NewsOfPet& each) {
            return each.id == first.id || areRivals(each, first);
        };
        if (std::ranges::count_if(news, isInQuestion) == 1) {
            ++place;
            continue;
        }
        QMessageBox box(QMessageBox::Question, tr("Which Pet?"),
                        tr("This fits more than one of your pets. Which is it about?"),
                        QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        box.setText(fill(tr("“%1”"), log.sentences[*first.news.places.begin()].left(100))
                    + QStringLiteral("\n\n") + box.text());
        std::map<QAbstractButton*, MonsterId> choices;
        for (const NewsOfPet& each : news) {
            if (const PossibleStates& states = each.pet.state.states; isInQuestion(each)) {
                const QString who =
                    PetText::heading(each.pet.name.left(30).toStdString(), states, game);
                choices[box.addButton(
                    withoutMnemonics(fill(tr("%1. %2 (%3)"), static_cast<int>(choices.size()) + 1,
                                          who, PetText::hpRange(states))),
                    QMessageBox::AcceptRole)] = each.id;
            }
        }
        box.exec();
        const auto chosen = choices.find(box.clickedButton());
        if (chosen == choices.end()) {
            return std::nullopt;
        }
        std::erase_if(news, [&](const NewsOfPet& each) {
            return isInQuestion(each) && each.id != chosen->second;
        });
    }
    return news;
}

} // namespace grownups
