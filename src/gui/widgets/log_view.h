#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace slipway {

/// The last lines of some output, as plain text. It follows the end unless the user scrolls away.
class LogView : public QPlainTextEdit
{
    Q_OBJECT

public:
    static constexpr int keptLines = 10'000;
    static constexpr int keptColumns = 2'000;

    explicit LogView(QWidget *parent = nullptr);

    /// Cheap at any rate: the lines are laid out a few at a time, and only while the view shows.
    void appendLines(const QStringList &lines);
    void setLog(const QString &text);
    void clearLog();

    /// With the lines that are not laid out yet.
    QString text() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void layOutSome();

    QStringList m_pending;
    QTimer m_timer;
    bool m_follows = true;
};

} // namespace slipway
