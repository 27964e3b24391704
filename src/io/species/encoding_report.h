#pragma once

#include "io/text_decoding.h"
#include "text/species/findings.h"

namespace grownups::io {

/// Which encoding a file of species was read in, and the words by which to judge that.
struct EncodingReport {
    Q_DECLARE_TR_FUNCTIONS(EncodingReport)

public:
    /// Keeps these words of the file, if another encoding could be the right one for them.
    void consider(const QString& words, const DecodedText& file);
    /// A warning, unless nothing is in doubt or the user chose an encoding that fits.
    std::optional<text::Finding> finding() const;

    QString name;
    bool isChosen = false;
    QStringList doubtfulWords; ///< The first few.
};

} // namespace grownups::io
