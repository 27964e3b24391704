#pragma once

namespace grownups {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    double middleY() const { return y + height / 2; }
    bool operator==(const Box&) const = default;
};

} // namespace grownups
