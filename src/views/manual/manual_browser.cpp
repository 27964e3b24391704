#include "views/manual/manual_browser.h"

#include "views/manual/manual_style.h"

#include <QEvent>
#include <QFile>
#include <QRegularExpression>

namespace grownups {

using namespace Qt::StringLiterals;

namespace {

QString textOf(const QUrl& url)
{
    QFile file(u':' + url.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

ManualBrowser::ManualBrowser(QWidget* parent) : QTextBrowser(parent)
{
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::dress);
    // A bar that came and went would change the pictures' width, and so the need for a bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

std::vector<ManualBrowser::Chapter> ManualBrowser::chapters()
{
    const QUrl front(u"qrc:/manual/README.md"_s);
    std::vector<Chapter> chapters{{front, u"Grownups"_s}};
    const QRegularExpression row(uR"(^\| \[(.+?)\]\((.+?\.md)\))"_s,
                                 QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& link : row.globalMatch(textOf(front))) {
        chapters.push_back({front.resolved(link.captured(2)), link.captured(1)});
    }
    return chapters;
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name)
{
    const QUrl url = m_page.resolved(name);
    if (type != QTextDocument::ImageResource) {
        return type == QTextDocument::MarkdownResource
                   ? textOf(url)
                   : u"<pre>%1</pre>"_s.arg(textOf(url).toHtmlEscaped());
    }
    // Qt's own scaling while it paints makes the small print of a screenshot ragged.
    const qreal ratio = devicePixelRatioF();
    QImage picture(u':' + url.path());
    const int room = qRound((viewport()->width() - 2 * document()->documentMargin() - 2) * ratio);
    if (picture.width() > room && room > 0) {
        picture = picture.scaledToWidth(room, Qt::SmoothTransformation);
    }
    picture.setDevicePixelRatio(ratio);
    return picture;
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(m_page.resolved(name), type);
}

void ManualBrowser::dress(const QUrl& page)
{
    m_page = page;
    styleManualPage(*document(), Theme(palette()));
    fitPictures();
    if (page.hasFragment()) {
        scrollToAnchor(page.fragment());
    }
}

void ManualBrowser::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualBrowser::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        styleManualPage(*document(), Theme(palette()));
    }
}

void ManualBrowser::fitPictures()
{
    for (const QTextFormat& format : document()->allFormats()) {
        if (format.isImageFormat()) {
            const QUrl name(format.toImageFormat().name());
            document()->addResource(QTextDocument::ImageResource, name,
                                    loadResource(QTextDocument::ImageResource, name));
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
}

} // namespace grownups
