#pragma once

#include "core/lessons/lesson.h"

#include <functional>

namespace grownups {

/// What the Lessons page asks of the window around it.
struct LessonCommands {
    std::function<void(const Lesson&, int firstSlide)> present;
    std::function<void(const Lesson&)> print;
    /// Puts a copy in place of the open work, after asking about that.
    std::function<void(const Lesson&)> edit;
};

} // namespace grownups
