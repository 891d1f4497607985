#pragma once

#include "base/result.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace slipway {

/// An Error in place of a dialog: what went wrong, its fix and the output's tail, as plain text.
/// It is hidden while it has none.
class ErrorBanner : public QFrame
{
    Q_OBJECT

public:
    explicit ErrorBanner(QWidget *parent = nullptr);

    /// A cancel is no error, and clears the banner.
    void showError(const Error &error);
    void clear();

    /// Shows the error of a Result, or else clears. True where the Result holds a value.
    template <typename T>
    bool check(const Result<T> &result)
    {
        result ? clear() : showError(result.error());
        return result.has_value();
    }

    QString text() const { return m_text; }

private:
    /// Every page has banners, and most never show, so this waits for the first error.
    void addParts();

    QString m_text;
    QLabel *m_message = nullptr;
    QLabel *m_hint = nullptr;
    QPlainTextEdit *m_details = nullptr;
};

} // namespace slipway
