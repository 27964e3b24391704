#include "app/launch.h"

#include "app/lessons/lesson_actions.h"
#include "app/preferences.h"
#include "app/scenario/file_actions.h"
#include "document/derived.h"
#include "document/games/remembered_variants.h"
#include "document/lessons/lesson_edits.h"
#include "document/scenario/user_actions.h"
#include "document/worker.h"
#include "io/arguments.h"
#include "io/games/game_data.h"
#include "io/games/variant_file.h"
#include "io/lessons/built_in_lessons.h"
#include "io/safe_file.h"
#include "io/species/bestiary_option.h"
#include "models/lessons/worksheet_plan.h"
#include "views/export/page_pictures.h"
#include "views/games/source_actions.h"
#include "views/pets/message_paste.h"

#include <QFileInfo>
#include <QTextStream>

namespace grownups {

using namespace Qt::StringLiterals;
using io::Arguments;
using text::fill;

Launch::Launch(const QStringList& arguments)
{
    m_parser.setApplicationDescription(tr("Shows how NetHack's monsters grow up."));
    m_parser.addPositionalArgument(u"FILE"_s, tr("A scenario or variant to open."), u"[FILE]"_s);
    m_parser.addOptions({
        {u"game"_s, fill(tr("The game: %1."), Arguments::keysOf(io::builtInGames().games())),
         u"ID"_s},
        {u"variant"_s, tr("A saved variant, in place of --game."), u"FILE"_s},
        {u"monster"_s, tr("The species to show."), u"NAME"_s},
        {u"status"_s, tr("The monster of a stethoscope's line."), u"LINE"_s},
        {u"page"_s, fill(tr("The page to show: %1."), Arguments::choices<PageId>().join(u", ")),
         u"PAGE"_s},
        {u"theme"_s, fill(tr("The theme: %1."), Arguments::choices<ThemeChoice>().join(u", ")),
         u"THEME"_s},
        {u"language"_s, fill(tr("The language: %1."), Arguments::choices<Language>().join(u", ")),
         u"CODE"_s},
        {u"lesson"_s, tr("Open a built-in lesson. \"list\" prints their keys."), u"KEY"_s},
        {u"present"_s, tr("Present the file's slides, or the view, on the whole screen.")},
        {u"export"_s, tr("Write the page as PNG, SVG or PDF, and exit. Needs no display."),
         u"PICTURE"_s},
        {u"part"_s,
         tr("With --export: page, chart1, chart2, or an exhibit such as map, graph, family or "
            "tree. For a lesson, as PDF: slides, handout, answers or worksheets."),
         u"PART"_s},
        {u"copies"_s, tr("With --part worksheets: how many, 1 to 200. Default: 30."), u"N"_s},
        {u"paper"_s, tr("For a lesson's PDF: a4 (the default) or letter."), u"SIZE"_s},
        {{u"h"_s, u"help"_s}, tr("Show this help.")},
        {u"version"_s, tr("Show the version.")},
    });
    m_parser.addOptions(io::BestiaryOption::options());
    if (!m_parser.parse(arguments)) {
        throw io::InputError(m_parser.errorText());
    }
    if (const QStringList files = m_parser.positionalArguments(); files.size() > 1) {
        throw io::InputError(fill(tr("Unexpected argument \"%1\". See --help."), files[1]));
    }
}

bool Launch::isHeadless(const QStringList& arguments)
{
    const qsizetype lesson = arguments.indexOf(u"--lesson");
    if (arguments.contains(u"--lesson=list")
        || (lesson >= 0 && arguments.value(lesson + 1) == u"list")) {
        return true;
    }
    return std::ranges::any_of(arguments, [](const QString& argument) {
        return QStringList{u"-h"_s, u"--help"_s, u"--version"_s, u"--export"_s}.contains(
            argument.section(u'=', 0, 0));
    });
}

std::optional<QString> Launch::option(const char* name) const
{
    const QString flag = QString::fromLatin1(name);
    return m_parser.isSet(flag) ? std::optional(m_parser.value(flag)) : std::nullopt;
}

std::optional<QString> Launch::reply() const
{
    if (m_parser.isSet(u"help"_s)) {
        return m_parser.helpText();
    }
    if (m_parser.isSet(u"version"_s)) {
        return u"grownups %1\n"_s.arg(QCoreApplication::applicationVersion());
    }
    if (option("lesson") == u"list") {
        return io::BuiltInLessons::keys().join(u'\n') + u'\n';
    }
    return std::nullopt;
}

bool Launch::presents() const
{
    return m_parser.isSet(u"present"_s);
}

bool Launch::exports() const
{
    return option("export").has_value();
}

ThemeChoice Launch::theme() const
{
    if (const auto name = option("theme")) {
        return Arguments::choice<ThemeChoice>(u"--theme"_s, *name);
    }
    return exports() ? ThemeChoice::Light : Preferences::theme();
}

Language Launch::language() const
{
    if (const auto code = option("language")) {
        return Arguments::choice<Language>(u"--language"_s, *code);
    }
    return exports() ? Language::English : Preferences::language();
}

void Launch::openWork(MainWindow& window, Document& document, GameId usualGame) const
{
    std::optional<QString> file;
    std::optional<QString> variant = option("variant");
    if (const QStringList files = m_parser.positionalArguments(); !files.isEmpty()) {
        (QFileInfo(files.front()).suffix() == io::VariantFile::suffix ? variant : file) =
            files.front();
    }
    const std::optional<GameId> asked = Arguments::gameOrVariant(option("game"), variant);
    const std::optional<QString> lesson = option("lesson");
    if (lesson && file) {
        throw io::InputError(tr("Give a file or --lesson, not both."));
    }
    if (lesson) {
        const QStringList keys = io::BuiltInLessons::keys();
        if (!keys.contains(*lesson)) {
            throw Arguments::notAChoice(u"--lesson"_s, *lesson, keys);
        }
        window.lessons().openCopy(io::BuiltInLessons::open(*lesson, document.catalog()));
    } else if (file) {
        window.files().file().open(DocumentFile::read(*file, document.catalog()));
        window.files().showTitle();
    } else {
        document.replace(io::SavedWork::fresh(document.catalog(), asked.value_or(usualGame)));
        return;
    }
    if (asked && asked->isVariant()) {
        UserActions(document).addVariant(*asked);
    } else if (asked) {
        UserActions(document).switchGame(*asked);
    }
}

void Launch::setUp(MainWindow& window, Document& document, GameId usualGame) const
{
    if (!paperOrder() && (option("copies") || option("paper"))) {
        throw io::InputError(tr("--copies and --paper are for the --export of a lesson's papers."));
    }
    openWork(window, document, usualGame);
    // An export, and a monster that was asked for, keep the page that the file was saved on.
    if (!exports() && !option("monster") && !option("status")) {
        LessonEdits(document).showSlidesIfAny();
    }
    importBestiary(window, document);
    showMonster(document);
    if (const auto name = option("page")) {
        document.updateView([page = Arguments::choice<PageId>(u"--page"_s, *name)](
                                ViewState& view) { view.page = page; });
    }
}

void Launch::importBestiary(MainWindow& window, Document& document) const
{
    io::BestiaryOption::refuseStrayOptions(m_parser);
    const std::optional<io::BestiaryOption> bestiary = io::BestiaryOption::in(m_parser);
    if (!bestiary) {
        return;
    }
    const GameId before = document.scenario().game;
    const bool isSource = io::SourceTree::isSourcePath(bestiary->path);
    const bool isGameChosen = !isSource || option("game") || option("variant") || option("lesson")
                              || !m_parser.positionalArguments().isEmpty();
    const io::BestiaryOption::Outcome outcome =
        bestiary->read(document.catalog(), isGameChosen ? std::optional(before) : std::nullopt,
                       document.scenario().gameEdits());
    if (isSource && !before.isVariant() && !exports()) {
        RememberedVariants::setSource({text::toText(document.catalog().info(outcome.game).title),
                                       bestiary->path, outcome.game.builtIn(), bestiary->unlisted,
                                       bestiary->encoding});
    }
    document.edit(tr("Import species"), [&](ScenarioEditor& editor) {
        if (outcome.game != before) {
            editor.addVariant(outcome.game);
        }
        editor.scenario().gameEdits() = outcome.edits;
    });
    if (isSource && !option("lesson") && m_parser.positionalArguments().isEmpty()) {
        SourceActions(document, &window).showNewSpecies();
    }
    for (const QString& note : outcome.notes) {
        QTextStream(stderr) << "grownups: " << note << '\n';
    }
    // Later, since the changes that follow would clear it.
    QMetaObject::invokeMethod(
        &window,
        [&window, notes = outcome.notes] {
            if (!notes.isEmpty()) {
                Q_EMIT window.files().noticed(notes.join(u' '));
            }
        },
        Qt::QueuedConnection);
}

void Launch::showMonster(Document& document) const
{
    const std::shared_ptr<const Results> results = document.sharedResults();
    const Game& game = results->game();
    std::optional<NamedSpecies> species =
        option("monster")
            ? std::optional(Arguments::species(u"--monster"_s, *option("monster"), game))
            : std::nullopt;
    if (const auto line = option("status")) {
        const io::StatusLine status =
            io::withSourceInErrors(u"--status"_s, [&] { return io::StatusLine::read(*line); });
        species =
            species
                ? species
                : io::StatusSubject::of(status, {game, document.catalog().renames}, game).species;
        if (openQuestion(document)) {
            return;
        }
        if (species) {
            MessagePaste::addStatus(*line, *species, document);
        } else {
            throw io::InputError(fill(
                tr("--status: the line does not say what \"%1\" is. Add --monster."), status.who));
        }
    } else if (species) {
        document.preview(species->id, species->sex);
    }
}

std::optional<QString> Launch::openQuestion(const Document& document) const
{
    const std::optional<QString> line = option("status");
    if (!line || option("monster") || exports()) {
        return std::nullopt;
    }
    const io::StatusLine status = io::StatusLine::read(*line);
    const Game& game = document.results().game();
    return status.noteOnGame(game, document.catalog()).isEmpty()
                   && io::StatusSubject::of(status, {game, document.catalog().renames}, game)
                          .isSettled()
               ? std::nullopt
               : line;
}

std::optional<PaperOrder> Launch::paperOrder() const
{
    const std::optional<QString> path = option("export");
    const bool isPdf = path && path->endsWith(u".pdf", Qt::CaseInsensitive);
    std::optional<PaperKind> kind;
    if (const auto part = option("part")) {
        kind = fromWord<PaperKind>(part->toStdString());
    } else if (isPdf && option("lesson")) {
        kind = PaperKind::Slides;
    }
    if (!path || !kind) {
        return std::nullopt;
    }
    if (!isPdf) {
        throw io::InputError(tr("--export: a lesson's papers need a name that ends in .pdf."));
    }
    PaperOrder order{.kind = *kind};
    if (const auto size = option("paper")) {
        order.size = Arguments::choice<PaperSize>(u"--paper"_s, *size);
    }
    if (const auto copies = option("copies")) {
        if (kind != PaperKind::Worksheets) {
            throw io::InputError(tr("--copies is for --part worksheets."));
        }
        order.worksheets = Arguments::number(u"--copies"_s, *copies, WorksheetPlan::copiesRange);
    }
    return order;
}

void Launch::exportFile(MainWindow& window, Document& document) const
{
    window.files().autosave().stop();
    if (const std::optional<PaperOrder> order = paperOrder()) {
        io::SafeFile::write(*option("export"),
                            Papers(document.lesson(), *order, document.catalog()).toPdf());
    } else {
        exportPicture(window, document);
    }
}

void Launch::exportPicture(MainWindow& window, Document& document) const
{
    window.resize(1700, 900);
    window.show();
    // A heavy page can take minutes, which must not look like a hang.
    QTimer reminder;
    reminder.callOnTimeout([&document] {
        if (DerivedValue* value = document.awaitedValue()) {
            QTextStream(stderr) << "grownups: "
                                << fill(tr("still working out the page (%1%). Ctrl+C stops it."),
                                        qRound(value->worker().share() * 100))
                                << '\n';
        }
    });
    reminder.start(std::chrono::seconds(2));
    document.requireValues();

    PagePictures::named(option("part").value_or(u"page"_s), window.currentPage(), document)
        .make()
        .save(*option("export"));
}

} // namespace grownups
