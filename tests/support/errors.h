#pragma once

#include "io/input_error.h"

#include <functional>

namespace grownups::test {

/// The message of the InputError that the work throws, or nothing.
inline QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const io::InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace grownups::test
