#pragma once

#include "views/pages/page.h"

namespace grownups {

class Gallery;

/// The gallery of the lessons that come with the product, or the editor of the user's own.
class LessonsPage : public Page
{
    Q_OBJECT

public:
    explicit LessonsPage(const PageContext& context);

    void finishPictures() override;

private:
    QWidget* m_slidePanel = nullptr;
    std::vector<std::function<void()>> m_finishers;
};

} // namespace grownups
