#pragma once

#include "io/archive.h"

#include <unordered_map>

namespace grownups::io {

// A slide's long lists mostly repeat those of the slide before. So in place of an item, a list may
// have {"same": [first, count]}, which stands for that run of the earlier list.

template <class List, class WriteItem>
void writeList(Archive& archive, const char* key, const List& list, const List& earlier,
               WriteItem writeItem)
{
    std::unordered_map<decltype(List::value_type::id), int> earlierPlaces;
    QJsonArray items;
    int first = 0;
    int count = 0;
    const auto endRun = [&] {
        if (count > 0) {
            items << QJsonObject{
                {QStringLiteral("same"), QJsonArray{first, std::exchange(count, 0)}}};
        }
    };

    count = static_cast<int>(list.commonPrefix(earlier));
    for (int place = count; std::cmp_less(place, earlier.size()); ++place) {
        earlierPlaces.emplace(earlier.begin()[place].id, place);
    }
    for (auto item = list.begin() + count; item != list.end(); ++item) {
        const auto place = earlierPlaces.find(item->id);
        if (place == earlierPlaces.end() || earlier.begin()[place->second] != *item) {
            endRun();
            items << writeItem(*item);
            continue;
        }
        if (count == 0 || place->second != first + count) {
            endRun();
            first = place->second;
        }
        ++count;
    }
    endRun();
    if (QJsonValue json = items; !items.isEmpty()) {
        archive.field(key, json);
    }
}

template <class List, class ReadItem>
List readList(Archive& archive, const char* key, const List& earlier, std::size_t most,
              ReadItem readItem)
{
    std::vector<QJsonValue> items;
    archive.field(key, items, most);
    List list;
    const auto appendRun = [&](const QJsonValue& run) {
        const int first = run[0].toInt(-1);
        const int count = run[1].toInt(-1);
        archive.require(first >= 0 && count >= 0
                            && std::cmp_less_equal(qint64{first} + count, earlier.size())
                            && list.size() + static_cast<std::size_t>(count) <= most,
                        "same");
        list.append(earlier, static_cast<std::size_t>(first), static_cast<std::size_t>(count));
    };
    archive.within(key, [&] {
        for (qsizetype index = 0; const QJsonValue& item : items) {
            archive.within(index++, [&] {
                if (const QJsonValue run = item[u"same"]; !run.isUndefined()) {
                    appendRun(run);
                } else {
                    archive.require(list.size() < most, "same");
                    list.push_back(readItem(item));
                }
            });
        }
    });
    // Files of format 1 repeat everything in full.
    return list == earlier ? earlier : list;
}

/// A list whose items `describeItem(item)` describes, in either direction.
template <class List, class DescribeItem>
void listField(Archive& archive, const char* key, List& list, const List& earlier, std::size_t most,
               DescribeItem describeItem)
{
    using Item = typename List::value_type;
    const auto readOrWrite = [&](QJsonValue& json, Item& item) {
        archive.object(json, [&] { describeItem(item); });
    };
    if (archive.reads()) {
        list = readList(archive, key, earlier, most, [&](QJsonValue json) {
            Item item;
            readOrWrite(json, item);
            return item;
        });
    } else {
        writeList(archive, key, list, earlier, [&](Item item) {
            QJsonValue json;
            readOrWrite(json, item);
            return json;
        });
    }
}

} // namespace grownups::io
