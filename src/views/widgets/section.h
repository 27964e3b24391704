#pragma once

#include "views/widgets/translation.h"

#include <QWidget>

#include <functional>

namespace grownups {

/// A heading that opens to show its content, which is made only when first needed.
class Section : public QWidget
{
public:
    Section(const QString& key, const Phrase& title, std::function<QWidget*()> makeContent,
            QWidget* parent = nullptr);

private:
    void setOpen(bool open);

    std::function<QWidget*()> m_makeContent;
    QWidget* m_content = nullptr;
};

} // namespace grownups
