#include "io/lessons/built_in_lessons.h"

#include "io/safe_file.h"

#include <QDir>

namespace grownups::io {

using namespace Qt::StringLiterals;

namespace {

QFileInfoList lessonFiles()
{
    return QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name);
}

/// cmake/LessonWords.cmake hands the same words to the translators, under the same context.
void translate(std::string& words)
{
    if (!words.empty()) {
        words = QCoreApplication::translate("Lessons", words.c_str()).toStdString();
    }
}

} // namespace

QStringList BuiltInLessons::keys()
{
    QStringList keys;
    for (const QFileInfo& file : lessonFiles()) {
        keys << file.baseName().section(u'-', 1);
    }
    return keys;
}

Lesson BuiltInLessons::open(const QString& key, const GameCatalog& catalog)
{
    const QString path = lessonFiles().at(keys().indexOf(key)).filePath();
    Lesson lesson = ScenarioFile::read(SafeFile::read(path), catalog).lesson;
    translate(lesson.title);
    translate(lesson.summary);
    for (std::size_t place = 0; place < lesson.slides.size(); ++place) {
        for (std::string Slide::*words : slideTexts) {
            translate(lesson.slides.edit(place).*words);
        }
    }
    return lesson;
}

} // namespace grownups::io
