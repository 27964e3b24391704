#include "views/widgets/combo_items.h"

#include "views/theme/painting.h"

namespace grownups {

void setItems(QComboBox* box, const std::vector<ComboItem>& items, const QVariant& currentKey)
{
    // The key is in Qt::UserRole, where itemData looks.
    constexpr int glyphRole = GlyphRole;
    while (box->count() > std::ssize(items)) {
        box->removeItem(box->count() - 1);
    }
    int index = 0;
    for (const ComboItem& item : items) {
        if (index == box->count()) {
            box->addItem({});
        }
        // Setting even the same value can make the box ask for a new layout.
        if (box->itemText(index) != item.words || box->itemData(index) != item.key) {
            box->setItemText(index, item.words);
            box->setItemData(index, item.key);
        }
        if (const QVariant glyph = item.glyph ? QVariant::fromValue(*item.glyph) : QVariant();
            glyph != box->itemData(index, glyphRole)) {
            box->setItemData(index, glyph, glyphRole);
            box->setItemIcon(index, item.glyph ? glyphIcon(*item.glyph) : QIcon());
        }
        if (item.key == currentKey) {
            box->setCurrentIndex(index);
        }
        ++index;
    }
}

void setChoices(QComboBox* box, const Phrases& choices)
{
    keepTranslated(box, [=] {
        for (int index = 0; const QString& choice : choices()) {
            if (index == box->count()) {
                box->addItem({});
            }
            box->setItemText(index++, choice);
        }
    });
}

} // namespace grownups
