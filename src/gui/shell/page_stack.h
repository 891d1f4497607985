#pragma once

#include "gui/shell/page.h"

#include <QStackedWidget>

namespace slipway {

/// Makes each page when it is first shown, and drops those of a project that has closed.
class PageStack : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PageStack(Workspace &workspace, QWidget *parent = nullptr);

    /// Shows the welcome page instead where the page needs a project and none is open.
    void showPage(const QString &id, const QVariantMap &subject = {});

    /// Null before the first is shown.
    Page *currentPage() const;
    const PageSpec &currentSpec() const { return m_current; }

    /// Each page's Page::longTask() that is running.
    QList<Task *> runningTasks() const;

signals:
    void pageShown();
    void tasksChanged();

private:
    void dropProjectPages();
    void updateEnabled();

    Workspace &m_workspace;
    QMap<QString, Page *> m_pages;
    PageSpec m_current;
};

} // namespace slipway
