#include "gui/shell/page_stack.h"

#include "gui/shell/workspace.h"

#include <QLayout>

namespace slipway {

PageStack::PageStack(Workspace &workspace, QWidget *parent)
    : QStackedWidget(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::pageRequested, this, &PageStack::showPage);
    connect(&workspace, &Workspace::projectFileChanged, this, &PageStack::dropProjectPages);
    connect(&workspace, &Workspace::projectChanged, this, &PageStack::updateEnabled);
}

void PageStack::showPage(const QString &id, const QVariantMap &subject)
{
    const QList<PageSpec> &specs = registeredPages();
    const auto spec = std::find_if(specs.begin(), specs.end(),
                                   [&](const PageSpec &page) { return page.id == id; });
    if (spec == specs.end())
        return;
    if (spec->needsProject && !m_workspace.hasProject()) {
        showPage(u"welcome"_s, {{u"wanted"_s, spec->title()}});
        return;
    }

    Page *page = m_pages.value(id);
    if (!page) {
        page = spec->create(m_workspace);
        page->setObjectName(id + "Page"_L1);
        page->setAccessibleName(spec->title());
        if (page->layout())
            page->layout()->setContentsMargins({});
        if (const Task *task = page->longTask())
            connect(task, &Task::runningChanged, this, &PageStack::tasksChanged);
        m_pages.insert(id, page);
        addWidget(page);
        updateEnabled();
    }
    m_current = *spec;
    setCurrentWidget(page);
    emit pageShown();
    if (!subject.isEmpty() && page->isEnabled())
        page->reveal(subject);
}

Page *PageStack::currentPage() const
{
    return m_pages.value(m_current.id);
}

QList<Task *> PageStack::runningTasks() const
{
    QList<Task *> tasks;
    for (Page *page : m_pages) {
        if (Task *task = page->longTask(); task && task->isRunning())
            tasks << task;
    }
    return tasks;
}

void PageStack::dropProjectPages()
{
    for (const PageSpec &spec : registeredPages()) {
        if (spec.needsProject)
            delete m_pages.take(spec.id);
    }
    emit tasksChanged();
    if (!m_workspace.hasProject())
        showPage(u"welcome"_s);
    else
        showPage(m_workspace.project().suites.isEmpty() ? u"project"_s : u"run"_s);
    if (!currentPage())
        showPage(u"welcome"_s);
}

void PageStack::updateEnabled()
{
    const bool broken = m_workspace.projectError().has_value();
    for (const PageSpec &spec : registeredPages()) {
        if (Page *page = m_pages.value(spec.id))
            page->setEnabled(!broken || !spec.needsProject || spec.mendsProject);
    }
}

} // namespace slipway
