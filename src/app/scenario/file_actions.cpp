#include "app/scenario/file_actions.h"

#include "document/lessons/lesson_edits.h"
#include "io/games/variant_file.h"
#include "io/input_error.h"
#include "io/safe_file.h"
#include "io/scenario/share_code.h"
#include "io/species/bestiary_file.h"
#include "io/text_decoding.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/games/source_dialog.h"
#include "views/games/variant_actions.h"
#include "views/pets/message_paste.h"
#include "views/species/import_dialog.h"
#include "views/widgets/messages.h"
#include "views/widgets/waiting.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace grownups {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

constexpr QLatin1StringView recentKey("recentFiles");

enum class Contents : std::uint8_t { Scenario, Variant, Bestiary };

Contents contentsOf(const QString& path)
{
    const QString text = io::decodeText(io::SafeFile::read(path));
    if (QFileInfo(path).suffix() == io::VariantFile::suffix || io::VariantFile::isIn(text)) {
        return Contents::Variant;
    }
    const bool isScenario =
        QStringView(text).trimmed().startsWith(u'{') || io::ShareCode::isInFile(text);
    return isScenario ? Contents::Scenario : Contents::Bestiary;
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Question, title, question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

FileActions::FileActions(Document& document, QWidget* window)
    : QObject(window),
      m_document(document),
      m_window(window),
      m_file(document),
      m_autosave(document, m_file)
{
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &FileActions::showTitle);
    showTitle();
}

void FileActions::startAfresh()
{
    if (mayDiscard()) {
        m_file.startAfresh();
    }
    showTitle();
}

void FileActions::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open a Scenario or Variant"), m_file.path(),
        tr("Scenarios and variants (*.grownups *.grownups-variant);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileActions::askToOpenSource()
{
    const QString path = QFileDialog::getExistingDirectory(m_window, tr("Open a Variant's Source"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileActions::open(const QString& path)
{
    attempt(m_window, tr("Not Opened"), [&] {
        if (io::SourceTree::isSourcePath(path)) {
            SourceDialog::run(path, m_document, m_window);
            return;
        }
        const Contents contents =
            path.endsWith(u".grownups", Qt::CaseInsensitive)
                ? Contents::Scenario
                : awaitJob(m_window, Cancelling::Allowed,
                           [path](const Progress&) { return contentsOf(path); });
        if (contents == Contents::Bestiary) {
            ImportDialog::run(path, m_document, m_window);
            return;
        }
        if (contents == Contents::Variant) {
            VariantActions(m_document, m_window).open(path);
            return;
        }
        // No one should be asked to give up their work for a file that cannot be opened.
        const DocumentFile::Opened opened = read(path);
        const QByteArray before = m_file.fingerprint();
        if (mayDiscard()) {
            // Saving first may have written to this very file.
            m_file.open(m_file.fingerprint() == before ? opened : read(path));
            noteRecent();
            LessonEdits(m_document).showSlidesIfAny();
        }
    });
}

DocumentFile::Opened FileActions::read(const QString& path)
{
    return awaitJob(m_window, Cancelling::Allowed,
                    [path, &catalog = m_document.catalog()](const Progress& progress) {
                        return DocumentFile::read(path, catalog, progress);
                    });
}

bool FileActions::save()
{
    return m_file.path().isEmpty() ? saveAs() : saveTo(m_file.path());
}

bool FileActions::saveAs()
{
    const QString path = askWhereToSave(m_window, tr("Save the Scenario"),
                                        m_file.path().isEmpty() ? tr("Untitled") : m_file.path(),
                                        {{tr("Scenarios"), u"grownups"_s}});
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    bool saved = false;
    attempt(m_window, tr("Not Saved"), [&] {
        // A job that cannot be cancelled is over before this call is, so it may read the members.
        const QString objection = awaitJob(m_window, Cancelling::NotAllowed, [&](const Progress&) {
            return m_file.objectionToSaving(path);
        });
        if (!objection.isEmpty()
            && ask(m_window, tr("Overwrite?"),
                   objection + u' ' + tr("Overwrite it? Save As keeps both."),
                   QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel)
                   != QMessageBox::Yes) {
            return;
        }
        m_document.endDrag();
        const io::SavedWork work = m_document.work();
        m_file.markSaved(path, work,
                         awaitJob(m_window, Cancelling::NotAllowed,
                                  [path, work, &catalog = m_document.catalog()](const Progress&) {
                                      return DocumentFile::write(path, work, catalog);
                                  }));
        noteRecent();
        saved = true;
    });
    return saved;
}

bool FileActions::mayDiscard()
{
    if (!m_file.isModified()) {
        return true;
    }
    const auto answer =
        ask(m_window, tr("Unsaved Changes"), tr("Save your changes first?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

void FileActions::offerRecovery()
{
    for (const Autosave::Leftover& leftover : Autosave::leftovers()) {
        const QString name = leftover.originalPath.isEmpty()
                                 ? tr("Untitled")
                                 : QFileInfo(leftover.originalPath).fileName();
        QMessageBox box(QMessageBox::Question, tr("Recover Unsaved Work?"),
                        fill(tr("Grownups ended before “%1” was saved. There is a copy from %2."),
                             name, QLocale().toString(leftover.saved, QLocale::ShortFormat)),
                        QMessageBox::Discard, m_window);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(box.addButton(tr("Recover"), QMessageBox::AcceptRole));
        box.addButton(tr("Later"), QMessageBox::RejectRole);
        box.exec();
        const QMessageBox::ButtonRole role = box.buttonRole(box.clickedButton());
        if (role == QMessageBox::DestructiveRole) {
            Autosave::discard(leftover);
        } else if (role == QMessageBox::AcceptRole && mayDiscard()
                   && attempt(m_window, tr("Not Recovered"),
                              [&] { m_autosave.recover(leftover, read(leftover.copy)); })) {
            showTitle();
            if (!Autosave::leftovers().empty()) {
                Q_EMIT noticed(tr("There is more unsaved work: see File › Recover Unsaved Work."));
            }
            return;
        }
    }
}

void FileActions::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList()) {
        menu.addAction(text::withoutMnemonics(QDir::toNativeSeparators(path)), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

void FileActions::askToImport()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Import Species"), {}, tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty() && io::SourceTree::isSourcePath(path)) {
        open(path);
    } else if (!path.isEmpty()) {
        attempt(m_window, tr("Not Imported"),
                [&] { ImportDialog::run(path, m_document, m_window); });
    }
}

void FileActions::exportSpecies(Rows rows)
{
    const QString path = askWhereToSave(m_window, tr("Export Species"), u"species"_s,
                                        {{u"CSV"_s, u"csv"_s}, {u"TSV"_s, u"tsv"_s}});
    if (!path.isEmpty()) {
        attempt(m_window, tr("Not Saved"), [&] {
            awaitJob(m_window, Cancelling::NotAllowed,
                     [path, rows, overview = m_document.results().overview](const Progress&) {
                         io::BestiaryFile::save(path, overview->game,
                                                rows == Rows::Edited ? &overview->edits : nullptr);
                         return true;
                     });
        });
    }
}

void FileActions::copyCode()
{
    attempt(m_window, tr("Not Copied"), [&] {
        const QString code =
            awaitJob(m_window, Cancelling::Allowed,
                     [work = m_document.work(), &catalog = m_document.catalog()](const Progress&) {
                         return io::ShareCode::write(work, catalog);
                     });
        QGuiApplication::clipboard()->setText(code);
        Q_EMIT noticed(fill(
            tr("Copied a code of %1 characters. Pasting it into Grownups opens this scenario."),
            static_cast<int>(code.size())));
    });
}

void FileActions::paste(const QString& text, QWidget* window)
{
    window = window != nullptr ? window : m_window;
    attempt(window, tr("Not Pasted"), [&] {
        if (text.trimmed().isEmpty()) {
            throw io::InputError(
                tr("Copy the game's messages, a stethoscope's \"Status of…\" line, "
                   "or a code that begins with \"grownups:\". Then paste it here."));
        }
        if (!io::ShareCode::isIn(text)) {
            if (const QString news = MessagePaste::run(text, m_document, window); !news.isEmpty()) {
                Q_EMIT noticed(news);
            }
            return;
        }
        const DocumentFile::Opened opened =
            awaitJob(m_window, Cancelling::Allowed,
                     [text, &catalog = m_document.catalog()](const Progress& progress) {
                         return DocumentFile::readCode(text, catalog, progress);
                     });
        if (mayDiscard()) {
            m_document.prepare(opened.results);
            m_file.adopt(opened.work);
            LessonEdits(m_document).showSlidesIfAny();
            showTitle();
        }
    });
}

bool FileActions::canPaste(const QString& text)
{
    return io::ShareCode::isIn(text) || io::MessageLog::isIn(text);
}

void FileActions::showTitle()
{
    m_window->setWindowTitle(
        (m_file.path().isEmpty() ? tr("Untitled") : QFileInfo(m_file.path()).fileName())
        + u"[*] – Grownups"_s);
    m_window->setWindowModified(m_file.isModified());
}

void FileActions::noteRecent()
{
    constexpr qsizetype mostRecent = 10;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.removeAll(m_file.path());
    recent.prepend(m_file.path());
    recent.removeAll(QString());
    settings.setValue(recentKey, recent.mid(0, mostRecent));
    showTitle();
}

} // namespace grownups
