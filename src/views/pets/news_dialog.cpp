#include "views/pets/news_dialog.h"

#include "text/fill.h"
#include "text/pets/pet_text.h"
#include "views/theme/painting.h"
#include "views/widgets/label_styles.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace grownups {

using text::fill;
using text::PetText;

namespace {

std::optional<SpeciesRef> speciesNamedIn(const Observation& observation)
{
    if (const auto* events = std::get_if<seen::Events>(&observation)) {
        return events->victim;
    }
    if (const auto* sight = std::get_if<seen::Form>(&observation)) {
        return sight->form;
    }
    const auto* reading = std::get_if<seen::Reading>(&observation);
    return reading != nullptr ? reading->form : std::nullopt;
}

std::string nameAfter(const NewsOfPet& each)
{
    return (each.pet.name + each.news.learnedName).toStdString();
}

} // namespace

NewsDialog::NewsDialog(std::vector<NewsOfPet> news, const io::MessageLog& log,
                       const Document& document, QWidget* parent)
    : QDialog(parent),
      m_news(std::move(news)),
      m_log(log),
      m_document(document),
      m_list(new QListWidget),
      m_notes(makeLabel(LabelStyle::Note)),
      m_outcome(makeLabel(LabelStyle::Plain))
{
    setWindowTitle(tr("What the Messages Say"));
    fillLikeCard(this);
    m_list->setObjectName("understood");
    m_list->setAccessibleName(tr("What was understood"));
    m_list->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_notes->setObjectName("notes");
    m_outcome->setObjectName("outcome");
    m_outcome->setForegroundRole(QPalette::Link);

    qsizetype repeated = 0;
    for (const NewsOfPet& each : m_news) {
        repeated = std::max(repeated, each.news.repeated);
    }
    auto* skips = new QCheckBox(tr("Leave out the %n messages that were pasted before", nullptr,
                                   static_cast<int>(repeated)));
    skips->setObjectName("skipRepeats");
    skips->setChecked(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_add = buttons->addButton(tr("Add"), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("addNews");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(LabelStyle::Note, tr("Untick what is wrong, or what you have "
                                                     "entered already.")));
    layout->addWidget(m_list, 1);
    layout->addWidget(skips);
    layout->addWidget(m_notes);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);
    skips->setVisible(repeated > 0);
    m_add->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(skips, &QCheckBox::toggled, this, &NewsDialog::readAgain);
    connect(m_list, &QListWidget::itemChanged, this, &NewsDialog::showOutcome);
    fillList();
    resize(QSize(28, 24) * fontMetrics().height());
}

void NewsDialog::readAgain(bool skipsRepeats)
{
    for (NewsOfPet& each : m_news) {
        each.pet.skipsRepeats = skipsRepeats;
        each.read(m_log, m_document);
    }
    fillList();
}

void NewsDialog::fillList()
{
    const Game& game = m_document.results().game();
    QStringList notes;
    m_list->clear();
    for (const NewsOfPet& each : m_news) {
        const QString who = PetText::heading(nameAfter(each), each.pet.state.states, game);
        SpeciesId form = each.pet.state.formLastSeen;
        for (const Observation& observation : each.news.observations) {
            const std::optional<SpeciesRef> named = speciesNamedIn(observation);
            const QString words = PetText::headline(
                observation, named ? std::optional(named->id) : std::nullopt, form, game);
            auto* item =
                new QListWidgetItem(m_news.size() > 1 ? fill(tr("%1: %2"), who, words) : words);
            item->setCheckState(Qt::Checked);
            if (named) {
                item->setIcon(glyphIcon(Glyph::of(game[named->id])));
                form = isEvidence(observation) ? named->id : form;
            }
            m_list->addItem(item);
        }
        notes << each.news.notes;
    }
    notes.removeDuplicates();
    setOptionalText(m_notes, notes.join(u'\n'));
    showOutcome();
}

std::vector<NewsOfPet> NewsDialog::chosen() const
{
    std::vector<NewsOfPet> ticked = m_news;
    int item = 0;
    for (NewsOfPet& each : ticked) {
        std::vector<Observation> kept;
        for (const Observation& observation : each.news.observations) {
            if (m_list->item(item++)->checkState() == Qt::Checked) {
                kept.push_back(observation);
            }
        }
        each.news.observations = std::move(kept);
    }
    std::erase_if(ticked, [](const NewsOfPet& each) { return each.news.observations.empty(); });
    return ticked;
}

void NewsDialog::showOutcome()
{
    const Game& game = m_document.results().game();
    const SpeciesFinder finder = m_document.finder();
    QStringList lines;
    for (const NewsOfPet& each : chosen()) {
        PetState state = each.pet.state;
        QString misfit;
        for (const Observation& observation : each.news.observations) {
            state = afterSeeing(observation, state, finder);
            misfit = state.fit == Fit::Fits ? misfit : PetText::misfit(state, game);
        }
        lines << fill(tr("Afterwards: %1. %2."),
                      PetText::heading(nameAfter(each), state.states, game),
                      PetText::summary(state.states))
              << misfit;
    }
    lines.removeAll(QString());
    m_add->setEnabled(!lines.isEmpty());
    m_outcome->setText(lines.isEmpty() ? tr("There is nothing new to add.") : lines.join(u'\n'));
}

} // namespace grownups
