#pragma once

#include <QWidget>

class QLabel;
namespace grownups {

/// A message that floats over the foot of another widget, and so moves nothing.
class Notice : public QWidget
{
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { News, Trouble };

    explicit Notice(QWidget* over);

    /// No words hide it. Once the user has closed it, the same trouble does not open it again.
    void setMessage(const QString& words, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QLabel* m_label;
};

} // namespace grownups
