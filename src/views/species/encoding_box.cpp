#include "views/species/encoding_box.h"

#include "text/fill.h"
#include "views/widgets/label_styles.h"

#include <QBoxLayout>
#include <QComboBox>

namespace grownups {

using namespace Qt::StringLiterals;

EncodingBox::EncodingBox() : m_box(new QComboBox), m_sample(makeLabel(LabelStyle::Plain))
{
    const std::vector<std::pair<QString, QString>> usual{
        {u"UTF-8"_s, tr("Unicode")},
        {u"UTF-16LE"_s, tr("Unicode")},
        {u"windows-1252"_s, tr("Western European")},
        {u"macintosh"_s, tr("Western European")},
        {u"IBM850"_s, tr("Western European")},
        {u"windows-1250"_s, tr("Central European")},
        {u"windows-1251"_s, tr("Cyrillic")},
        {u"KOI8-R"_s, tr("Cyrillic")},
        {u"Shift_JIS"_s, tr("Japanese")},
        {u"EUC-JP"_s, tr("Japanese")},
        {u"GB18030"_s, tr("Chinese")},
        {u"Big5"_s, tr("Chinese")},
        {u"EUC-KR"_s, tr("Korean")}};
    for (const auto& [name, script] : usual) {
        m_box->addItem(text::fill(u"%1 (%2)"_s, script, name), name);
    }
    m_box->setObjectName("encoding");
    m_box->setAccessibleName(tr("Encoding"));
    m_box->setMaxVisibleItems(static_cast<int>(usual.size()) + 1);
    m_sample->setObjectName("encodingSample");
    QLabel* label = makeLabel(LabelStyle::Plain, tr("Encoding"));
    label->setWordWrap(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(m_box);
    layout->addWidget(m_sample, 1);
    connect(m_box, &QComboBox::activated, this,
            [this] { Q_EMIT chosen(m_box->currentData().toString()); });
    hide();
}

void EncodingBox::display(const io::EncodingReport& report)
{
    if (m_box->findData(report.name) < 0) {
        m_box->addItem(report.name, report.name);
    }
    m_box->setCurrentIndex(m_box->findData(report.name));
    m_sample->setText(report.doubtfulWords.isEmpty()
                          ? QString()
                          : text::fill(tr("This gives: %1"), report.doubtfulWords.join(u", ")));
    setVisible(report.isChosen || !report.doubtfulWords.isEmpty());
}

} // namespace grownups
