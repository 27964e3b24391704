#pragma once

#include "document/derived.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace grownups {

/// Says why a derived value is not there, with the progress and a button to cancel or try again.
class WorkNotice : public QWidget
{
    Q_OBJECT

public:
    explicit WorkNotice(DerivedValue& value, QWidget* parent = nullptr);

    /// Shows the value's status, or hides if there is nothing to say.
    void refresh();

private:
    void showProgress();

    DerivedValue& m_value;
    QLabel* m_status;
    QProgressBar* m_bar;
    QPushButton* m_button;
    QTimer m_timer;
};

/// Veils a view and puts a notice on it while what it shows is out of date, so that an old result
/// is never taken for the current one. Quick work never gets that far, and so never flickers.
void coverWhileOutdated(DerivedValue& value, QWidget* view);
/// The same for words that stand beside such a view.
void clearWhileOutdated(DerivedValue& value, QLabel* label);

} // namespace grownups
