#pragma once

#include "core/shared.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <vector>

namespace grownups {

/// A list that is stored in chunks, which its copies share. Changing a copy costs one chunk and the
/// table of chunks, however long the list is.
template <class T, std::size_t ChunkSize = 64>
class SharedList
{
    struct Chunk {
        Shared<std::vector<T>> items;
        std::size_t first = 0; ///< The place of its first item in the whole list.

        std::size_t end() const { return first + items->size(); }
    };

public:
    using value_type = T;

    class Iterator
    {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        Iterator(const SharedList* list, difference_type place) : m_list(list), m_place(place) {}

        const T& operator*() const
        {
            const auto place = static_cast<std::size_t>(m_place);
            if (m_chunk == nullptr || place < m_chunk->first || place >= m_chunk->end()) {
                m_chunk = &m_list->chunkAt(place);
            }
            return (*m_chunk->items)[place - m_chunk->first];
        }
        const T* operator->() const { return &**this; }
        const T& operator[](difference_type steps) const { return *(*this + steps); }

        Iterator& operator+=(difference_type steps)
        {
            m_place += steps;
            return *this;
        }
        Iterator& operator-=(difference_type steps) { return *this += -steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return ++*this - 1; }
        Iterator operator--(int) { return --*this + 1; }
        friend Iterator operator+(Iterator at, difference_type steps) { return at += steps; }
        friend Iterator operator+(difference_type steps, Iterator at) { return at += steps; }
        friend Iterator operator-(Iterator at, difference_type steps) { return at -= steps; }
        difference_type operator-(const Iterator& other) const { return m_place - other.m_place; }

        bool operator==(const Iterator& other) const { return m_place == other.m_place; }
        auto operator<=>(const Iterator& other) const { return m_place <=> other.m_place; }

    private:
        const SharedList* m_list = nullptr;
        difference_type m_place = 0;
        mutable const Chunk* m_chunk =
            nullptr; ///< The last one read, which usually has the next item too.
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> items)
    {
        for (const T& item : items) {
            push_back(item);
        }
    }

    std::size_t size() const { return empty() ? 0 : m_chunks->back().end(); }
    bool empty() const { return m_chunks->empty(); }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, static_cast<std::ptrdiff_t>(size())}; }

    // All of these throw std::out_of_range for a place that the list lacks.
    const T& operator[](std::size_t place) const
    {
        const Chunk& chunk = chunkAt(place);
        return (*chunk.items)[place - chunk.first];
    }
    const T& front() const { return (*this)[0]; }
    const T& back() const { return (*this)[size() - 1]; }
    /// The reference must not be kept past the next copy of the list.
    T& edit(std::size_t place)
    {
        const auto index = static_cast<std::size_t>(&chunkAt(place) - m_chunks->data());
        Chunk& chunk = m_chunks.edit()[index];
        return chunk.items.edit()[place - chunk.first];
    }

    void push_back(T item)
    {
        if (empty() || m_chunks->back().items->size() == ChunkSize) {
            const std::size_t first = size();
            m_chunks.edit().push_back({{}, first});
        }
        m_chunks.edit().back().items.edit().push_back(std::move(item));
    }

    /// Adds a run of another list, sharing each chunk that lies wholly within the run.
    void append(const SharedList& other, std::size_t first, std::size_t count)
    {
        if (empty() && count == other.size()) {
            *this = other;
            return;
        }
        for (std::size_t place = first; place < first + count;) {
            const Chunk& chunk = other.chunkAt(place);
            // A chunk that would fit into the last one is copied, or edits would leave ever smaller
            // chunks.
            const bool fitsInLast =
                !empty() && m_chunks->back().items->size() + chunk.items->size() <= ChunkSize;
            if (place == chunk.first && chunk.end() <= first + count && !fitsInLast) {
                const std::size_t end = size();
                m_chunks.edit().push_back({chunk.items, end});
                place = chunk.end();
            } else {
                push_back((*chunk.items)[place++ - chunk.first]);
            }
        }
    }

    void insert(std::size_t place, const SharedList& items) { replace(place, 0, items); }
    void erase(std::size_t place) { replace(place, 1, {}); }

    template <class Predicate>
    void eraseIf(Predicate isUnwanted)
    {
        SharedList kept;
        for (Iterator run = begin(); run < end();) {
            const Iterator stop = std::find_if(run, end(), isUnwanted);
            kept.append(*this, static_cast<std::size_t>(run - begin()),
                        static_cast<std::size_t>(stop - run));
            run = stop + 1;
        }
        *this = std::move(kept);
    }

    /// How many items at the start are the same in both. Shared chunks need no comparing.
    std::size_t commonPrefix(const SharedList& other) const
    {
        std::size_t place = 0;
        while (place < std::min(size(), other.size())) {
            const Chunk& own = chunkAt(place);
            const Chunk& theirs = other.chunkAt(place);
            if (own.first == theirs.first && own.items.sharesWith(theirs.items)) {
                place = own.end();
            }
            for (; place < std::min(own.end(), theirs.end()); ++place) {
                if ((*own.items)[place - own.first] != (*theirs.items)[place - theirs.first]) {
                    return place;
                }
            }
        }
        return place;
    }

    bool operator==(const SharedList& other) const
    {
        return m_chunks.sharesWith(other.m_chunks)
               || (size() == other.size() && commonPrefix(other) == size());
    }

private:
    const Chunk& chunkAt(std::size_t place) const
    {
        if (place >= size()) {
            throw std::out_of_range("There is no such place in the list.");
        }
        return *(std::ranges::upper_bound(*m_chunks, place, {}, &Chunk::first) - 1);
    }

    void replace(std::size_t first, std::size_t count, const SharedList& items)
    {
        SharedList made;
        made.append(*this, 0, first);
        made.append(items, 0, items.size());
        made.append(*this, first + count, size() - first - count);
        *this = std::move(made);
    }

    Shared<std::vector<Chunk>> m_chunks;
};

/// A shared list of items that have an `id`, in the order of their ids. Such items are large, so
/// its chunks are short.
template <class T>
class SharedTable : public SharedList<T, 32>
{
public:
    using Id = decltype(T::id);

    /// Null if there is none such.
    const T* find(Id id) const
    {
        const std::size_t place = placeFor(id);
        return place < this->size() && (*this)[place].id == id ? &(*this)[place] : nullptr;
    }
    bool contains(Id id) const { return find(id) != nullptr; }
    const T& at(Id id) const { return (*this)[contains(id) ? placeFor(id) : this->size()]; }

    /// Adds the item, or replaces the one that has its id.
    void put(T item)
    {
        const std::size_t place = placeFor(item.id);
        if (place == this->size()) {
            this->push_back(std::move(item));
        } else if ((*this)[place].id != item.id) {
            this->insert(place, {std::move(item)});
        } else if ((*this)[place] != item) {
            this->edit(place) = std::move(item);
        }
    }

    void remove(Id id)
    {
        if (contains(id)) {
            this->erase(placeFor(id));
        }
    }

private:
    std::size_t placeFor(Id id) const
    {
        return static_cast<std::size_t>(std::ranges::lower_bound(*this, id, {}, &T::id)
                                        - this->begin());
    }
};

} // namespace grownups
