#include "core/odds/random.h"
#include "core/shared_list.h"
#include "support/suite.h"

#include <QTest>

using namespace grownups;
using namespace grownups::test;

class SharedListTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itBehavesAsAVectorAndLeavesItsCopiesAlone()
    {
        using List = SharedList<int, 4>;
        Random random(3);
        List list;
        std::vector<int> plain;
        std::vector<std::pair<List, std::vector<int>>> copies;
        for (int step = 0; step < 2000; ++step) {
            const int place = random.roll(static_cast<int>(plain.size()) + 1) - 1;
            const int kind = place == std::ssize(plain) ? 1 : random.roll(30);
            if (kind < 12) {
                list.insert(place, {step, step + 1});
                plain.insert(plain.begin() + place, {step, step + 1});
            } else if (kind < 20) {
                list.erase(place);
                plain.erase(plain.begin() + place);
            } else if (kind < 30) {
                list.edit(place) = plain[place] = -step;
            } else {
                const auto isThird = [](int item) { return item % 3 == 0; };
                list.eraseIf(isThird);
                std::erase_if(plain, isThird);
            }
            if (!copies.empty()) {
                QCOMPARE(list == copies.back().first, plain == copies.back().second);
            }
            copies.emplace_back(list, plain);
        }
        for (const auto& [copy, expected] : copies) {
            QVERIFY(std::ranges::equal(copy, expected));
        }
    }

    void aChangedCopySharesAllButOneChunk()
    {
        SharedList<int> list;
        for (int item = 0; item < 10'000; ++item) {
            list.push_back(item);
        }
        SharedList<int> copy = list;
        copy.erase(5000);
        int shared = 0;
        for (std::size_t place = 0; place < copy.size(); ++place) {
            shared += &copy[place] == &list[place < 5000 ? place : place + 1] ? 1 : 0;
        }
        QCOMPARE(shared, 10'000 - 64);
    }
};

const bool addedSharedListTest = addSuite<SharedListTest>();
#include "shared_list_test.moc"
