#include "io/scenario/scenario_file.h"

#include "core/scenario/results.h"
#include "io/games/variant_file.h"
#include "io/limits.h"
#include "io/scenario/migration.h"
#include "io/scenario/scenario_schema.h"
#include "io/text_decoding.h"

#include <QJsonDocument>

namespace grownups::io {

using namespace Qt::StringLiterals;
using text::fill;

namespace {

constexpr QStringView formatName = u"grownups";

void describeState(Archive& archive, Scenario& scenario, ViewState& view, const Scenario* before)
{
    archive.group("scenario", [&] { describeScenario(archive, scenario, before); });
    archive.group("view", [&] { describeView(archive, scenario, view); });
}

void describeLimits(Archive& archive, std::map<Control, Range>& limits)
{
    for (const Control control : allOf<Control>()) {
        const char* key = wordOf(control).data();
        if (archive.reads() ? archive.has(key) : limits.contains(control)) {
            archive.group(key, [&archive, &range = limits[control]] {
                archive.require(!archive.reads() || archive.has("max"), "max");
                archive.field("min", range.min, limitRange);
                archive.field("max", range.max, Range{range.min, limitRange.max});
            });
        }
    }
}

void describeLesson(Archive& archive, Lesson& lesson)
{
    archive.field("title", lesson.title, qsizetype{longestLessonTitle});
    archive.field("summary", lesson.summary, qsizetype{longestSlideText});
    archive.field("from_age", lesson.fromAge, ageRange);
    archive.field("minutes", lesson.minutes, minutesRange);
}

void describeSlide(Archive& archive, Slide& slide, const Scenario& before)
{
    describeState(archive, slide.scenario, slide.view, &before);
    archive.field("kind", slide.kind);
    archive.field("shows", slide.exhibit);
    archive.field("question_hides", slide.hidden);
    archive.field("controls", slide.controls);
    archive.group("limits", [&] { describeLimits(archive, slide.limits); });
    archive.field("presses", slide.presses, mostPresses, pressSizeRange);
    for (const auto& [key, words] : {std::pair{"title", &slide.title},
                                     {"caption", &slide.caption},
                                     {"question", &slide.question},
                                     {"answer", &slide.answer},
                                     {"notes", &slide.notes}}) {
        archive.field(key, *words, qsizetype{longestSlideText});
    }
}

void describeWork(Archive& archive, SavedWork& work)
{
    if (archive.reads()) {
        std::vector<Variant> variants;
        archive.field("variants", variants, mostVariants);
        for (const Variant& variant : variants) {
            const GameId id = archive.catalog().idOf(variant);
            archive.require(std::ranges::count(archive.variants(), id) == 0, "variants");
            archive.addVariant(id);
        }
    }
    describeState(archive, work.scenario, work.view, nullptr);
    if (archive.reads() || work.lesson != Lesson()) {
        archive.group("lesson", [&] { describeLesson(archive, work.lesson); });
    }
    std::vector<QJsonValue> items(work.lesson.slides.size());
    if (archive.reads()) {
        archive.field("slides", items, mostSlides);
    }
    for (std::size_t place = 0; place < items.size(); ++place) {
        Slide slide = archive.reads() ? Slide{.view = SavedWork::fresh(archive.catalog()).view}
                                      : work.lesson.slides[place];
        withSourceInErrors(fill(ScenarioFile::tr("slide %1"), static_cast<int>(place + 1)), [&] {
            archive.object(items[place], [&] {
                describeSlide(archive, slide,
                              place == 0 ? work.scenario : work.lesson.slides[place - 1].scenario);
            });
        });
        if (archive.reads()) {
            work.lesson.slides.push_back(std::move(slide));
        }
    }
    if (!archive.reads() && !items.empty()) {
        archive.field("slides", items, mostSlides);
    }
    // Only now is it known which variants the file names.
    if (!archive.reads() && !archive.variants().empty()) {
        std::vector<Variant> variants;
        for (const GameId id : archive.variants()) {
            variants.push_back(archive.catalog().variant(id));
        }
        archive.field("variants", variants, mostVariants);
    }
}

} // namespace

SavedWork SavedWork::fresh(const GameCatalog& catalog, GameId game)
{
    return {
        {.game = game, .variants = game.isVariant() ? std::vector{game} : std::vector<GameId>()},
        {.selection = {.subject = defaultPreview(catalog, game)}}};
}

QJsonObject ScenarioFile::toJson(SavedWork work, const GameCatalog& catalog)
{
    Archive archive(Archive::Direction::Write, catalog);
    QJsonValue json;
    archive.object(json, [&] { describeWork(archive, work); });
    QJsonObject file = json.toObject();
    file.insert(u"format", formatName.toString());
    file.insert(u"format_version", version);
    file.insert(u"made_by", QStringLiteral("Grownups " GROWNUPS_VERSION));
    return file;
}

SavedWork ScenarioFile::fromJson(QJsonObject json, const GameCatalog& catalog)
{
    const double fileVersion = json.take(u"format_version").toDouble();
    const QString maker = json.take(u"made_by").toString().left(60);
    if (json.take(u"format").toString() != formatName || fileVersion < 1) {
        throw InputError(tr("This is not a Grownups scenario."));
    }
    if (fileVersion > version) {
        throw InputError(fill(
            tr("It was made by a newer version (%1, format %2). This one reads formats up to %3."),
            maker, QString::number(fileVersion), version));
    }
    Archive archive(Archive::Direction::Read, catalog);
    QJsonValue rest = migrated(std::move(json), static_cast<int>(fileVersion));
    SavedWork work = SavedWork::fresh(catalog);
    archive.object(rest, [&] { describeWork(archive, work); });
    return work;
}

QByteArray ScenarioFile::write(const SavedWork& work, const GameCatalog& catalog)
{
    const QJsonDocument document(toJson(work, catalog));
    QByteArray bytes = document.toJson(QJsonDocument::Indented);
    // Indenting is for people, and is the first thing to go.
    if (bytes.size() > largestInput) {
        bytes = document.toJson(QJsonDocument::Compact);
    }
    if (bytes.size() <= largestInput) {
        return bytes;
    }
    throw InputError(
        tr("The scenario would take more than 16 MB, which is the limit. Remove some monsters or "
           "species, or slides that have other ones than the slide before."));
}

SavedWork ScenarioFile::read(const QByteArray& bytes, const GameCatalog& catalog)
{
    return readText(decodeText(bytes), catalog);
}

SavedWork ScenarioFile::readText(const QString& text, const GameCatalog& catalog)
{
    const QByteArray utf8 = text.toUtf8();
    if (!utf8.trimmed().startsWith('{')) {
        throw InputError(utf8.trimmed().isEmpty() ? tr("It is empty.")
                                                  : tr("This is not a Grownups scenario."));
    }
    return fromJson(Archive::parse(utf8), catalog);
}

bool ScenarioFile::isFromNewerVersion(const QByteArray& bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(decodeText(bytes).toUtf8());
    return document[u"format"].toString() == formatName
           && document[u"format_version"].toDouble() > version;
}

} // namespace grownups::io
