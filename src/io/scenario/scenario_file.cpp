#include "io/scenario/scenario_file.h"

#include "core/scenario/results.h"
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

void readOrWrite(Archive& archive, QJsonValue& json, const GameCatalog& catalog, SavedWork& work)
{
    const auto state = [&](Scenario& scenario, ViewState& view) {
        archive.group("scenario", [&] { describeScenario(archive, scenario); });
        archive.group("view", [&] { describeView(archive, scenario, view); });
    };
    archive.object(json, [&] {
        state(work.scenario, work.view);
        std::vector<QJsonValue> slides(work.slides.size());
        if (archive.reads()) {
            archive.field("slides", slides, mostSlides);
        }
        work.slides.resize(slides.size(), {.view = SavedWork::fresh(catalog).view});
        for (std::size_t index = 0; index < slides.size(); ++index) {
            Slide& slide = work.slides[index];
            withSourceInErrors(
                fill(ScenarioFile::tr("slide %1"), static_cast<int>(index + 1)), [&] {
                    archive.object(slides[index], [&] {
                        state(slide.scenario, slide.view);
                        archive.field("shows", slide.exhibit);
                        archive.field("controls", slide.controls);
                        for (const auto& [key, words] : {std::pair{"title", &slide.title},
                                                         {"caption", &slide.caption},
                                                         {"question", &slide.question},
                                                         {"answer", &slide.answer},
                                                         {"notes", &slide.notes}}) {
                            archive.field(key, *words, qsizetype{longestSlideText});
                        }
                    });
                });
        }
        if (!archive.reads() && !slides.empty()) {
            archive.field("slides", slides, mostSlides);
        }
    });
}

} // namespace

SavedWork SavedWork::fresh(const GameCatalog& catalog, GameId game)
{
    return {{.game = game}, {.selection = {.subject = defaultPreview(catalog, game)}}};
}

QJsonObject ScenarioFile::toJson(SavedWork work, const GameCatalog& catalog)
{
    Archive archive(Archive::Direction::Write, catalog);
    QJsonValue json;
    readOrWrite(archive, json, catalog, work);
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
    readOrWrite(archive, rest, catalog, work);
    return work;
}

QByteArray ScenarioFile::write(const SavedWork& work, const GameCatalog& catalog)
{
    const QJsonDocument document(toJson(work, catalog));
    for (const auto layout : {QJsonDocument::Indented, QJsonDocument::Compact}) {
        if (QByteArray bytes = document.toJson(layout); bytes.size() <= largestInput) {
            return bytes;
        }
    }
    throw InputError(tr("The scenario would take more than 16 MB, which is the limit. Remove some "
                        "monsters or species."));
}

SavedWork ScenarioFile::read(const QByteArray& bytes, const GameCatalog& catalog)
{
    const QByteArray utf8 = decodeText(bytes).toUtf8();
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
