#include "views/export/picture_dialog.h"

#include "io/input_error.h"
#include "text/fill.h"
#include "text/tool_tip.h"
#include "views/theme/theme.h"
#include "views/widgets/label_styles.h"
#include "views/widgets/layouts.h"
#include "views/widgets/messages.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace grownups {

PictureDialog::PictureDialog(std::vector<PagePictures::Offer> offers, QWidget* parent)
    : QDialog(parent),
      m_offers(std::move(offers)),
      m_list(new QListWidget),
      m_preview(makeLabel(LabelStyle::Note))
{
    setWindowTitle(tr("Export a Picture"));
    const int line = fontMetrics().height();
    m_list->setObjectName("pictures");
    m_list->setAccessibleName(tr("Pictures"));
    m_list->setFixedWidth(line * 17);
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    for (const PagePictures::Offer& offer : m_offers) {
        m_list->addItem(offer.name);
    }
    m_preview->setFixedSize(QSize(40, 27) * line);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copyButton = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    QPushButton* saveButton =
        buttons->addButton(tr("&Save as PNG, SVG or PDF…"), QDialogButtonBox::ActionRole);
    copyButton->setObjectName("copyPicture");
    for (const auto& [button, action] :
         {std::pair(copyButton, &copy), std::pair(saveButton, &save)}) {
        connect(button, &QPushButton::clicked, this, [this, succeeds = action] {
            if (succeeds(chosen(), this)) {
                accept();
            }
        });
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(row({m_list, m_preview}));
    layout->addWidget(buttons);
    // A dialog does not hear of a default that was set before the button was in it.
    saveButton->setDefault(true);
    connect(m_list, &QListWidget::currentRowChanged, this, &PictureDialog::showPreview);
    m_list->setCurrentRow(0);
}

void PictureDialog::showFor(Page& page, Document& document)
{
    if (document.awaitedValue() != nullptr) {
        QMessageBox::information(&page, tr("Export a Picture"),
                                 tr("The page is not worked out yet."));
        return;
    }
    auto* dialog = new PictureDialog(PagePictures::of(page, document), page.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PictureDialog::fillContextMenu(QMenu& menu, const QWidget* clicked, Page& page,
                                    Document& document)
{
    if (document.awaitedValue() != nullptr) {
        menu.addAction(tr("The page is not worked out yet."))->setEnabled(false);
        return;
    }
    PagePictures::Offer offer = PagePictures::of(page, document).front();
    for (const Page::Placed& placed : page.shownExhibits()) {
        if (placed.view.widget->isAncestorOf(clicked)) {
            offer = PagePictures::of(placed.id, page, document);
        }
    }
    menu.addAction(text::withoutMnemonics(text::fill(tr("Save “%1”…"), offer.name)),
                   [offer, &page] { save(offer, &page); });
    menu.addAction(text::withoutMnemonics(text::fill(tr("Copy “%1”"), offer.name)),
                   [offer, &page] { copy(offer, &page); });
}

bool PictureDialog::save(const PagePictures::Offer& offer, QWidget* parent)
{
    const QString path =
        askWhereToSave(parent, tr("Save a Picture"), offer.key,
                       {{u"PNG"_s, u"png"_s}, {u"SVG"_s, u"svg"_s}, {u"PDF"_s, u"pdf"_s}});
    return !path.isEmpty() && attempt(parent, tr("Not Saved"), [&] { offer.make().save(path); });
}

bool PictureDialog::copy(const PagePictures::Offer& offer, QWidget* parent)
{
    return attempt(parent, tr("Not Copied"),
                   [&] { QGuiApplication::clipboard()->setImage(offer.make().toImage()); });
}

const PagePictures::Offer& PictureDialog::chosen() const
{
    return m_offers.at(static_cast<std::size_t>(m_list->currentRow()));
}

void PictureDialog::showPreview()
{
    try {
        const Picture picture = chosen().make();
        const double scale = std::min({1.0, 1.0 * m_preview->width() / picture.size.width(),
                                       1.0 * m_preview->height() / picture.size.height()});
        QPixmap small((picture.size * scale * devicePixelRatio()).expandedTo({1, 1}));
        small.setDevicePixelRatio(devicePixelRatio());
        small.fill(Theme::current().card);
        QPainter painter(&small);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        picture.paint(painter);
        painter.end();
        m_preview->setPixmap(small);
    } catch (const io::InputError& error) {
        m_preview->setText(error.message());
    }
}

} // namespace grownups
