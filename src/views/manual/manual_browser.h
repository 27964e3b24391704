#pragma once

#include <QTextBrowser>

namespace grownups {

/// Shows the manual's Markdown pages, which are built into the program.
class ManualBrowser : public QTextBrowser
{
    Q_OBJECT

public:
    struct Chapter {
        QUrl url;
        QString title;
    };

    explicit ManualBrowser(QWidget* parent = nullptr);

    /// The README, then the pages in the order in which its table lists them.
    static std::vector<Chapter> chapters();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void dress(const QUrl& page);
    void fitPictures();

    QUrl m_page; ///< source() lags behind while a page loads.
};

} // namespace grownups
