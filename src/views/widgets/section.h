#pragma once

#include "views/widgets/translation.h"

#include <QWidget>

#include <functional>

class QAbstractButton;

namespace grownups {

/// A heading that opens to show its content, which is made only when first needed.
class Section : public QWidget
{
public:
    Section(const QString& key, const Phrase& title, std::function<QWidget*()> makeContent,
            QWidget* parent = nullptr);

    /// For a title that sums up the content, and so changes with it.
    void setTitle(const QString& title);
    void open();

private:
    void setOpen(bool open);

    std::function<QWidget*()> m_makeContent;
    QAbstractButton* m_heading;
    QWidget* m_content = nullptr;
};

} // namespace grownups
