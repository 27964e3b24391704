#include "views/games/source_dialog.h"

#include "document/games/remembered_variants.h"
#include "document/games/source_watch.h"
#include "document/scenario/user_actions.h"
#include "io/games/variant_file.h"
#include "text/fill.h"
#include "views/games/source_actions.h"
#include "views/species/encoding_box.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/waiting.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace grownups {

using namespace text;

SourceDialog::SourceDialog(QString path, const GameCatalog& catalog, QWidget* parent)
    : PreviewDialog(ImportPreview::Spellings::AreOnlyNamed, parent),
      m_catalog(catalog),
      m_path(std::move(path)),
      m_name(new QLineEdit),
      m_objection(makeLabel(LabelStyle::Warning)),
      m_game(new QComboBox),
      m_replace(new QRadioButton(tr("&Replace that game's species"))),
      m_add(new QRadioButton(tr("&Add to them")))
{
    layOut();
    connect(m_name, &QLineEdit::textChanged, this, &SourceDialog::checkName);
    connect(m_game, &QComboBox::activated, this, &SourceDialog::refresh);
    for (QRadioButton* choice : {m_replace, m_add}) {
        connect(choice, &QRadioButton::clicked, this, &SourceDialog::refresh);
    }
    connect(m_encoding, &EncodingBox::chosen, this, [this](const QString& encoding) {
        m_encodingName = encoding;
        m_source.reset();
        refresh();
    });
}

void SourceDialog::layOut()
{
    setWindowTitle(tr("Open a Variant's Source"));
    m_name->setObjectName("variantName");
    m_name->setAccessibleName(tr("The variant's name"));
    m_name->setMaxLength(io::longestName);
    m_game->setObjectName("sourceRules");
    m_game->setAccessibleName(tr("The game whose rules it follows"));
    m_game->setMaxVisibleItems(static_cast<int>(m_catalog.games().size()));
    m_replace->setObjectName("replaceSpecies");
    m_add->setObjectName("addSpecies");
    m_accept->setText(tr("Open"));

    auto* form = new QFormLayout;
    form->addRow(tr("Name"), row({{m_name, 1}, {m_objection, 1}}));
    form->addRow(tr("Follows the rules of"), row({{m_game, 1}, {nullptr, 1}}));
    form->addRow(tr("Its species"), row({m_replace, m_add, {nullptr, 1}}, 2 * cardGap));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(makeLabel(LabelStyle::Note, io::VariantSource::caveat()));
    layout->addWidget(m_preview, 1);
    finishLayout(*layout);
}

void SourceDialog::run(const QString& path, Document& document, QWidget* parent)
{
    SourceDialog dialog(path, document.catalog(), parent);
    dialog.readTree(parent);
    dialog.offerChoices();
    QMetaObject::invokeMethod(&dialog, &SourceDialog::refresh, Qt::QueuedConnection);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const SourceLink link = dialog.link();
    const GameId variant = awaitJob(
        parent, Cancelling::Allowed,
        [link, source = dialog.m_source, &catalog = document.catalog()](const Progress& progress) {
            return link.apply(source, catalog, progress).variant;
        });
    RememberedVariants::setSource(link);
    UserActions(document).addVariant(variant);
    document.source().start();
    SourceActions(document, parent).showNewSpecies();
}

void SourceDialog::readTree(QWidget* waitingWindow)
{
    m_source = awaitJob(waitingWindow, Cancelling::Allowed,
                        [path = m_path, encoding = m_encodingName](const Progress& progress) {
                            return std::make_shared<const io::VariantSource>(
                                io::VariantSource::open(path, encoding, progress));
                        });
}

/// A tree that was opened before starts with the choices of that time.
void SourceDialog::offerChoices()
{
    m_games = awaitJob(parentWidget(), Cancelling::Allowed,
                       [source = m_source, &catalog = m_catalog](const Progress&) {
                           return source->likelyGames(catalog);
                       });
    for (const auto& [game, shared] : m_games) {
        m_game->addItem(fill(tr("%1 (has %2 of this source's %3 species)"),
                             m_catalog.info(game).title, shared,
                             static_cast<int>(m_source->rows.size())));
    }
    // A tree that has most of a game's species is a whole game, and not an addition to one.
    const bool isWholeGame = std::cmp_greater(2 * m_games.front().sharedSpecies,
                                              m_catalog[m_games.front().game].bestiary.size());
    const SourceLink link =
        RememberedVariants::sourceAt(m_path, m_catalog)
            .value_or(
                SourceLink{.name = io::VariantFile::usableName(m_source->name, m_catalog),
                           .rules = m_games.front().game,
                           .unlisted = isWholeGame ? io::Unlisted::Dropped : io::Unlisted::Kept});
    m_name->setText(link.name);
    m_game->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_games, link.rules, &io::VariantSource::Likeness::game)
                         - m_games.begin()));
    (link.unlisted == io::Unlisted::Dropped ? m_replace : m_add)->setChecked(true);
    if (!link.encoding.isEmpty()) {
        m_encodingName = link.encoding;
        m_source.reset();
    }
}

SourceLink SourceDialog::link() const
{
    return {m_name->text().simplified(), m_path,
            m_games.at(static_cast<std::size_t>(m_game->currentIndex())).game,
            m_replace->isChecked() ? io::Unlisted::Dropped : io::Unlisted::Kept, m_encodingName};
}

void SourceDialog::refresh()
{
    m_isReadable = tryToPreview([this] {
        if (!m_source) {
            readTree(this);
        }
        m_encoding->display(m_source->encoding);
        const auto [changes, findings] = awaitJob(
            this, Cancelling::Allowed,
            [link = link(), source = m_source, &catalog = m_catalog](const Progress& progress) {
                const Game& game = catalog[link.rules];
                const io::BestiaryImport import = source->mergeInto(game, link.unlisted, progress);
                return std::pair(
                    SpeciesChanges::between(game, import.appliedTo(game, link.unlisted)),
                    import.findings);
            });
        m_preview->display(changes, findings);
    });
    checkName();
}

void SourceDialog::checkName()
{
    const QString objection =
        io::VariantFile::objectionToName(m_name->text().simplified(), m_catalog);
    m_objection->setText(capitalised(objection));
    m_accept->setEnabled(m_isReadable && objection.isEmpty());
}

} // namespace grownups
