#include "views/games/variant_actions.h"

#include "document/games/remembered_variants.h"
#include "document/games/source_watch.h"
#include "document/scenario/user_actions.h"
#include "io/games/variant_file.h"
#include "io/safe_file.h"
#include "text/fill.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/messages.h"
#include "views/widgets/waiting.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace grownups {

using namespace Qt::StringLiterals;

bool VariantActions::canSave() const
{
    const Scenario& scenario = m_document.scenario();
    return scenario.game.isVariant() || scenario.gameEdits().changesTheGame();
}

std::optional<QString> VariantActions::askName() const
{
    const Game& game = m_document.results().game();
    QDialog dialog(m_window);
    dialog.setWindowTitle(tr("Save as a Variant"));
    // A source's variant with edits is no longer that source's, and must not take its place.
    const bool needsNewName =
        m_document.source().link() && m_document.scenario().gameEdits().changesTheGame();
    auto* name =
        new QLineEdit(game.id.isVariant() && !needsNewName ? text::toText(game.title) : QString());
    name->setObjectName("variantName");
    name->setAccessibleName(tr("The variant's name"));
    name->setPlaceholderText(name->accessibleName());
    name->setMaxLength(io::longestName);
    QLabel* objection = makeLabel(LabelStyle::Warning);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    const auto check = [&] {
        const QString typed = name->text().simplified();
        const QString problem = needsNewName && typed == text::toText(game.title)
                                    ? tr("the source that it comes from has this name")
                                    : io::VariantFile::objectionToName(typed, m_document.catalog());
        objection->setText(typed.isEmpty() ? QString() : text::capitalised(problem));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    check();

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(
        LabelStyle::Plain, text::fill(tr("Your changes to the rules and species of %1 become a "
                                         "game of their own, in one file that you can pass on."),
                                      m_document.catalog().info(game.id.builtIn()).title)));
    layout->addWidget(name);
    layout->addWidget(objection);
    layout->addWidget(buttons);
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 26);
    return dialog.exec() == QDialog::Accepted ? std::optional(name->text().simplified())
                                              : std::nullopt;
}

void VariantActions::askToSave()
{
    static const QRegularExpression unfitForFiles(uR"([^\pL\pN _-])"_s);
    const std::optional<QString> name = askName();
    if (!name) {
        return;
    }
    const QString suffix = io::VariantFile::suffix.toString();
    QString suggestion = RememberedVariants::paths().value(*name);
    if (suggestion.isEmpty() || RememberedVariants::sourceOf(*name, m_document.catalog())) {
        suggestion = name->left(60).replace(unfitForFiles, u"_"_s) + u'.' + suffix;
    }
    const QString path =
        askWhereToSave(m_window, tr("Save as a Variant"), suggestion, {{tr("Variants"), suffix}});
    if (!path.isEmpty()) {
        attempt(m_window, tr("Not Saved"), [&] { save(*name, path); });
    }
}

void VariantActions::save(const QString& name, const QString& path)
{
    const GameId id =
        awaitJob(m_window, Cancelling::NotAllowed,
                 [name, path, overview = m_document.results().overview,
                  &catalog = m_document.catalog()](const Progress&) {
                     const Variant variant = variantOf(name.toStdString(), overview->game,
                                                       catalog[overview->game.id.builtIn()]);
                     io::SafeFile::write(path, io::VariantFile::write(variant, catalog));
                     return catalog.idOf(variant);
                 });
    // A copy of a source's variant, for passing on, does not take the place of the source.
    if (id != m_document.scenario().game || !m_document.source().link()) {
        RememberedVariants::setPath(name, path);
    }
    m_document.edit(tr("Save as a variant"),
                    [id](ScenarioEditor& editor) { editor.moveEditsInto(id); });
}

void VariantActions::open(const QString& path)
{
    const GameId id = awaitJob(m_window, Cancelling::Allowed,
                               [path, &catalog = m_document.catalog()](const Progress&) {
                                   return io::VariantFile::open(path, catalog);
                               });
    RememberedVariants::setPath(text::toText(m_document.catalog().info(id).title), path);
    UserActions(m_document).addVariant(id);
}

void VariantActions::openRemembered(const QString& name)
{
    const std::optional<SourceLink> link = RememberedVariants::sourceOf(name, m_document.catalog());
    attempt(m_window, tr("Not Opened"), [&] {
        // A source that cannot be read may only be in the middle of an edit, so it stays known.
        if (link && QFileInfo::exists(link->path)) {
            UserActions(m_document)
                .addVariant(
                    awaitJob(m_window, Cancelling::Allowed,
                             [link, &catalog = m_document.catalog()](const Progress& progress) {
                                 return link->read(catalog, progress).variant;
                             }));
            return;
        }
        try {
            open(RememberedVariants::paths().value(name));
        } catch (const io::InputError&) {
            RememberedVariants::setPath(name, {});
            throw;
        }
    });
}

void VariantActions::remove()
{
    const GameId id = m_document.scenario().game;
    const QString name = text::toText(m_document.results().game().title);
    const QString path = RememberedVariants::paths().value(name);
    RememberedVariants::setPath(name, {});
    m_document.edit(tr("Remove variant"),
                    [id](ScenarioEditor& editor) { editor.removeVariant(id); });
    if (path.isEmpty()) {
        return;
    }
    // An undo brings back the variant, and with it the memory of its file.
    auto* waiting = new QObject(&m_document);
    QObject::connect(&m_document, &Document::changed, waiting, [=, &document = m_document] {
        if (std::ranges::count(document.scenario().variants, id) > 0) {
            RememberedVariants::setPath(name, path);
            document.source().start();
            waiting->deleteLater();
        }
    });
}

bool VariantActions::fileHolds(const QString& path, GameId variant, const GameCatalog& catalog)
{
    try {
        return io::VariantFile::open(path, catalog) == variant;
    } catch (const io::InputError&) {
        return false;
    }
}

} // namespace grownups
