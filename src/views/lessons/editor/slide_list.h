#pragma once

#include "document/document.h"

#include <QListView>

namespace grownups {

class SlidesModel;
class Thumbnails;

/// The thumbnails of the lesson's slides, which can be chosen and dragged.
class SlideList : public QListView
{
    Q_OBJECT

public:
    explicit SlideList(Document& document, QWidget* parent = nullptr);

    void finishPictures();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& m_document;
    Thumbnails* m_thumbnails;
    SlidesModel* m_model;
};

} // namespace grownups
