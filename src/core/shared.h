#pragma once

#include <memory>

namespace grownups {

/// A value whose copies share one object until one of them is changed.
template <class T>
class Shared
{
public:
    Shared() = default;
    /// Implicit, since it stands in for the value.
    Shared(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const
    {
        static const T empty{};
        return m_value ? *m_value : empty;
    }
    const T* operator->() const { return &**this; }

    /// Makes the value this copy's own. The reference must not be kept past the next copy.
    T& edit()
    {
        if (m_value.use_count() != 1) {
            m_value = std::make_shared<T>(**this);
        }
        return *m_value;
    }

    bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || **this == *other; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace grownups
