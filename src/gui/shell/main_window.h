#pragma once

#include "gui/shell/workspace.h"

#include <QMainWindow>

namespace slipway {

namespace Ui {
class MainWindow;
}

class LogView;
class Page;
class PageStack;

/// Wires the menus, the sidebar, the pages and the log to one workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &workspace() { return m_workspace; }
    Page *currentPage() const;

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void wirePages();
    void wireMessages();
    LogView &logView();
    void showProjectState();
    void showPageState();
    void wireWork();
    bool isWorking();
    void cancelNearestWork();
    void finishTyping();
    void askBeforeCancelling(const QString &button, const std::function<void()> &proceed);
    void cancelAndQuit();

    Workspace m_workspace;
    std::unique_ptr<Ui::MainWindow> m_ui;
    PageStack *m_pages;
    LogView *m_log = nullptr;
};

} // namespace slipway
