#pragma once

#include "document/pets/roster_news.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace grownups {

/// Shows what was understood of some messages, before it is added.
class NewsDialog : public QDialog
{
    Q_OBJECT

public:
    NewsDialog(std::vector<NewsOfPet> news, const io::MessageLog& log, const Document& document,
               QWidget* parent);

    /// Without the entries that the user has unticked.
    std::vector<NewsOfPet> chosen() const;

private:
    void readAgain(bool skipsRepeats);
    void fillList();
    void showOutcome();

    std::vector<NewsOfPet> m_news;
    const io::MessageLog& m_log;
    const Document& m_document;
    QListWidget* m_list;
    QLabel* m_notes;
    QLabel* m_outcome;
    QPushButton* m_add = nullptr;
};

} // namespace grownups
