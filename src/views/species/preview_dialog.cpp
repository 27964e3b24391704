#include "views/species/preview_dialog.h"

#include "io/input_error.h"
#include "views/species/encoding_box.h"
#include "views/widgets/tab_order.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>

namespace grownups {

PreviewDialog::PreviewDialog(ImportPreview::Spellings spellings, QWidget* parent)
    : QDialog(parent),
      m_encoding(new EncodingBox),
      m_preview(new ImportPreview(spellings)),
      m_accept(new QPushButton)
{
    m_accept->setObjectName("acceptImport");
}

void PreviewDialog::finishLayout(QVBoxLayout& layout)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout.addWidget(m_encoding);
    layout.addWidget(buttons);
    m_accept->setDefault(true);
    const QSize wanted = QSize(70, 44) * fontMetrics().height();
    resize(wanted.boundedTo(screen()->availableSize() * 0.95));
}

bool PreviewDialog::tryToPreview(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const io::InputError& error) {
        m_preview->displayFailure(error.message());
    } catch (const WorkCancelled&) {
        reject();
    }
    return false;
}

bool PreviewDialog::focusNextPrevChild(bool next)
{
    orderTabsByLayout(this);
    return QDialog::focusNextPrevChild(next);
}

} // namespace grownups
