#include "gui/wizard/wizard_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace slipway::test {
namespace {

void typeOver(QWidget *field, const QString &text)
{
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

} // namespace

WizardDriver::WizardDriver(Window &window, const char *button)
{
    window.goTo("builds");
    window.click(button);
    m_wizard = window.findChildren<BuildWizard *>().value(0);
    if (!m_wizard)
        qFatal("The wizard did not open");
}

void WizardDriver::goOn() const
{
    if (!eventually([this] { return canGoOn(); }))
        qFatal("Step %d is not complete", m_wizard->currentId());
    const bool last = m_wizard->currentId() == BuildWizard::Review;
    QTest::mouseClick(m_wizard->button(last ? QWizard::FinishButton : QWizard::NextButton),
                      Qt::LeftButton);
    QCoreApplication::processEvents();
}

void WizardDriver::click(const char *name) const
{
    QTest::keyClick(child<QAbstractButton>(name), Qt::Key_Space);
}

void WizardDriver::type(const char *name, const QString &text) const
{
    auto *field = child<QWidget>(name);
    typeOver(field->focusProxy() ? field->focusProxy() : field, text);
}

void WizardDriver::choose(const char *name, const QString &value) const
{
    auto *box = child<QComboBox>(name);
    if (!eventually([&] { return box->findData(value) >= 0; }))
        qFatal("%s has no %s", name, qPrintable(value));
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < box->count() && box->currentData() != value; ++step)
        QTest::keyClick(box, Qt::Key_Down);
}

QModelIndex WizardDriver::cell(const char *view, const QString &first, int column) const
{
    const QAbstractItemModel *model = child<QAbstractItemView>(view)->model();
    QModelIndexList found;
    if (!eventually([&] {
            found = model->match(model->index(0, 0), Qt::DisplayRole, first, 1, Qt::MatchEndsWith);
            return !found.isEmpty();
        }))
        qFatal("%s has no row %s", view, qPrintable(first));
    return found.first().siblingAtColumn(column);
}

void WizardDriver::select(const char *view, const QString &first) const
{
    auto *list = child<QAbstractItemView>(view);
    const QModelIndex index = cell(view, first);
    list->scrollTo(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
}

void WizardDriver::toggle(const char *view, const QString &first, int column) const
{
    auto *list = child<QAbstractItemView>(view);
    const QModelIndex index = cell(view, first, column);
    list->scrollTo(index);
    const QRect rect = list->visualRect(index);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {rect.left() + 12, rect.center().y()});
}

void WizardDriver::setOption(const QString &name, const QString &value) const
{
    const auto editor = [&] {
        return child<QAbstractItemView>("options")->indexWidget(cell("options", name, 1));
    };
    if (!editor())
        toggle("options", name, 1);
    if (!editor())
        qFatal("%s has no editor", qPrintable(name));
    typeOver(editor(), value);
    QTest::keyClick(editor(), Qt::Key_Enter);
    QCoreApplication::processEvents();
}

void WizardDriver::start(const QString &backend, const QString &name,
                         const QString &sourceFolder) const
{
    select("backends", backend);
    type("name", name);
    goOn();
    type("folder", sourceFolder);
    goOn();
}

QString WizardDriver::reviewed(const QString &part) const
{
    select("parts", part);
    return child<QPlainTextEdit>("content")->toPlainText();
}

} // namespace slipway::test
