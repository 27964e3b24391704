#pragma once

#include "views/lessons/lesson_commands.h"

#include <QScrollArea>

namespace grownups {

class Thumbnails;

/// A card for each lesson that comes with the product.
class Gallery : public QScrollArea
{
    Q_OBJECT

public:
    Gallery(const GameCatalog& catalog, const LessonCommands& commands, QWidget* parent = nullptr);

    void finishPictures();

private:
    QWidget* makeCard(const QString& key, const GameCatalog& catalog,
                      const LessonCommands& commands);

    Thumbnails* m_covers;
};

} // namespace grownups
