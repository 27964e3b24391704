#pragma once

#include "io/lessons/built_in_lessons.h"
#include "io/safe_file.h"
#include "support/games.h"

namespace grownups::test {

inline Lesson builtInLesson(const QString& key)
{
    return io::BuiltInLessons::open(key, catalog());
}

/// `path` is under tests/data.
inline Lesson storedLesson(const QString& path)
{
    return io::ScenarioFile::read(io::SafeFile::read(GROWNUPS_SOURCE_DIR "/tests/data/" + path),
                                  catalog())
        .lesson;
}

} // namespace grownups::test
