#pragma once

#include "io/species/encoding_report.h"

#include <QWidget>

class QComboBox;
class QLabel;
namespace grownups {

/// Lets the user choose a file's encoding, beside some of its words as they will read. It stays
/// hidden for a file about which there is no doubt.
class EncodingBox : public QWidget
{
    Q_OBJECT

public:
    EncodingBox();

    void display(const io::EncodingReport& report);

Q_SIGNALS:
    void chosen(const QString& encoding);

private:
    QComboBox* m_box;
    QLabel* m_sample;
};

} // namespace grownups
