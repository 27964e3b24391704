#include "views/games/variant_actions.h"

#include "document/scenario/user_actions.h"
#include "io/games/variant_file.h"
#include "io/safe_file.h"
#include "text/fill.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/messages.h"
#include "views/widgets/waiting.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QVBoxLayout>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView variantsKey("variants");

} // namespace

QMap<QString, QString> VariantActions::remembered()
{
    QMap<QString, QString> paths;
    const QVariantMap stored = QSettings().value(variantsKey).toMap();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        paths.insert(entry.key(), entry.value().toString());
    }
    return paths;
}

void VariantActions::setRemembered(const QString& name, const std::optional<QString>& path)
{
    QSettings settings;
    QVariantMap stored = settings.value(variantsKey).toMap();
    stored.remove(name);
    if (path) {
        const QString absolute = QFileInfo(*path).absoluteFilePath();
        // A file holds one variant, whatever it was called before.
        stored.removeIf([&](QVariantMap::iterator entry) { return entry.value() == absolute; });
        stored.insert(name, absolute);
    }
    settings.setValue(variantsKey, stored);
}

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
    auto* name = new QLineEdit(game.id.isVariant() ? text::toText(game.title) : QString());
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
        const QString problem = io::VariantFile::objectionToName(typed, m_document.catalog());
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
    const QString suggestion =
        remembered().value(*name, name->left(60).replace(unfitForFiles, u"_"_s) + u'.' + suffix);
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
    setRemembered(name, path);
    m_document.edit(tr("Save as a variant"),
                    [id](ScenarioEditor& editor) { editor.moveEditsInto(id); });
}

void VariantActions::open(const QString& path)
{
    const GameId id = awaitJob(m_window, Cancelling::Allowed,
                               [path, &catalog = m_document.catalog()](const Progress&) {
                                   return io::VariantFile::open(path, catalog);
                               });
    setRemembered(text::toText(m_document.catalog().info(id).title), path);
    UserActions(m_document).addVariant(id);
}

void VariantActions::openRemembered(const QString& name)
{
    const QString path = remembered().value(name);
    attempt(m_window, tr("Not Opened"), [&] {
        try {
            open(path);
        } catch (const io::InputError&) {
            setRemembered(name, {});
            throw;
        }
    });
}

void VariantActions::remove()
{
    const GameId id = m_document.scenario().game;
    const QString name = text::toText(m_document.results().game().title);
    const QString path = remembered().value(name);
    setRemembered(name, {});
    m_document.edit(tr("Remove variant"),
                    [id](ScenarioEditor& editor) { editor.removeVariant(id); });
    if (path.isEmpty()) {
        return;
    }
    // An undo brings back the variant, and with it the memory of its file.
    auto* waiting = new QObject(&m_document);
    QObject::connect(&m_document, &Document::changed, waiting, [=, &document = m_document] {
        if (std::ranges::count(document.scenario().variants, id) > 0) {
            setRemembered(name, path);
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
