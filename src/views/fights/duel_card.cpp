#include "views/fights/duel_card.h"

#include "document/document.h"
#include "text/fights/fight_text.h"
#include "text/fill.h"
#include "text/species/species_text.h"
#include "views/fights/outcome_bar.h"
#include "views/widgets/follower.h"
#include "views/widgets/glyph_tile.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/work_notice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace grownups {

using text::FightText;

DuelCard::DuelCard(Document& document, bool isBesideList)
    : m_document(document),
      m_isBesideList(isBesideList),
      m_title(makeLabel(LabelStyle::Title)),
      m_warning(makeLabel(LabelStyle::Warning)),
      m_petTile(new GlyphTile),
      m_foeTile(new GlyphTile),
      m_petState(makeLabel(LabelStyle::Note)),
      m_foeState(makeLabel(LabelStyle::Note)),
      m_verdict(makeLabel(LabelStyle::Heading)),
      m_detail(makeLabel(LabelStyle::Plain)),
      m_bar(new OutcomeBar),
      m_cautions(makeLabel(LabelStyle::Note)),
      m_facts(column({}, 0))
{
    setObjectName("duel");
    m_title->setObjectName("duelTitle");
    m_warning->setObjectName("duelWarning");
    m_verdict->setObjectName("duelVerdict");
    m_detail->setObjectName("duelDetail");
    m_cautions->setObjectName("duelCautions");
    m_facts->setObjectName("duelFacts");
    m_verdict->setAlignment(Qt::AlignCenter);
    m_detail->setAlignment(Qt::AlignHCenter);
    m_foeState->setAlignment(Qt::AlignRight);

    QWidget* faces = row({m_petTile, {column({m_verdict, m_detail}, 0), 1}, m_foeTile});
    QScrollArea* body = scrolling(column({m_warning, faces, row({{m_petState, 1}, {m_foeState, 1}}),
                                          m_bar, m_cautions, m_facts, nullptr},
                                         4));
    body->setFocusPolicy(Qt::TabFocus);
    giveName(body, [] { return tr("The duel, and where its chances come from"); });
    setFocusProxy(body);
    QWidget* header = row({{m_title, 1}});
    if (isBesideList) {
        QPushButton* open = makeButton(u"openDuel"_s, [] { return tr("Change or watch it"); });
        connect(open, &QPushButton::clicked, this, [&document] {
            document.updateView([](ViewState& view) { view.fightsTab = FightsTab::Duel; });
        });
        header->layout()->addWidget(open);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->addWidget(header);
    layout->addWidget(body, 1);

    auto& duel = document.fights().duel;
    const auto show = [this, &duel, body] {
        if (const auto solved = duel.current()) {
            body->widget()->setVisible(solved->matchup.has_value());
            refresh(*solved);
        }
    };
    follow(duel, this, show);
    // A new name changes the words, but not the duel.
    follow(document, Change::Results, this, [&document, show, name = std::string()]() mutable {
        if (std::exchange(name, document.results().name) != name) {
            show();
        }
    });
    coverWhileOutdated(duel, body);
}

QSize DuelCard::wholeSize() const
{
    const int line = fontMetrics().height();
    const int width = 60 * line;
    return {width, m_facts->parentWidget()->heightForWidth(width - 3 * line) + 4 * line};
}

void DuelCard::refresh(const FightValues::SolvedDuel& duel)
{
    if (!duel.matchup) {
        m_title->setText(tr("Nothing turns up here. Choose a foe for one duel."));
        return;
    }
    const Game& game = duel.game();
    const Matchup& matchup = *duel.matchup;
    const MatchupOdds& odds = duel.odds;
    const Species& foe = game[matchup.foe];
    m_title->setText(
        text::fill(matchup.setup.isPeaceful ? tr("Against %1 that is peaceful") : tr("Against %1"),
                   text::SpeciesText::withArticle(foe)));
    setOptionalText(m_warning, FightText::warnings(odds, game).join(u' '));
    m_petTile->setGlyph(Glyph::of(game[matchup.pet.likeliest().species]));
    m_foeTile->setGlyph(Glyph::of(foe));

    VitalsOdds petStarts;
    for (const auto& [monster, chance] : matchup.pet.odds()) {
        if (!monster.dead) {
            petStarts[Vitals::of(monster)] += chance;
        }
    }
    m_petState->setText(text::DuelText::state(petStarts));
    m_foeState->setText(text::DuelText::state(foeStartsOf(matchup, game)));

    const bool hasFigure = odds.neverStarts < 1 && !odds.isDoubtful();
    m_verdict->setText(FightText::verdict(odds));
    m_verdict->setForegroundRole(hasFigure ? QPalette::Link : QPalette::Text);
    m_detail->setText(duel.refusal
                          ? text::fill(FightText::tr("%1.", "a list as a sentence"),
                                       text::capitalised(FightText::refusal(*duel.refusal)))
                          : FightText::detail(odds));
    m_bar->setOdds(hasFigure ? std::optional(odds.odds) : std::nullopt);
    QStringList cautions = FightText::cautions(odds, game);
    if (!m_isBesideList) {
        cautions << FightText::oneDuelOnly();
    }
    setOptionalText(m_cautions, cautions.join(u' '));
    showFacts(text::DuelText::explanation(matchup, odds, m_document.results().name, game));
}

void DuelCard::showFacts(const std::vector<text::DuelFacts>& groups)
{
    std::size_t used = 0;
    const auto show = [&](const QString& heading, const text::DuelFact& line) {
        if (used == m_factLabels.size()) {
            const FactLabels& made = m_factLabels.emplace_back(
                FactLabels{makeLabel(LabelStyle::Title), makeLabel(LabelStyle::Plain),
                           makeLabel(LabelStyle::Note)});
            made.heading->setContentsMargins(0, 8, 0, 0);
            made.fact->setContentsMargins(0, 4, 0, 0);
            for (QLabel* label : {made.heading, made.fact, made.why}) {
                m_facts->layout()->addWidget(label);
            }
        }
        const FactLabels& labels = m_factLabels[used++];
        setOptionalText(labels.heading, heading);
        setOptionalText(labels.fact, line.fact);
        setOptionalText(labels.why, line.why);
    };
    for (const auto& [heading, facts] : groups) {
        for (const text::DuelFact& line : facts) {
            show(&line == &facts.front() ? text::capitalised(heading) : QString(), line);
        }
    }
    while (used < m_factLabels.size()) {
        show({}, {});
    }
}

} // namespace grownups
