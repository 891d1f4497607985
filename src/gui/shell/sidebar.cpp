#include "gui/shell/sidebar.h"

#include "gui/shell/page.h"
#include "gui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>

namespace slipway {

Sidebar::Sidebar(QWidget *parent) : QFrame(parent), m_buttons(new QButtonGroup(this))
{
    setAccessibleName(tr("Pages"));
    setMinimumWidth(148);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(8, 10, 8, 8);
    column->setSpacing(1);

    const QMap<int, QString> headings{{1, tr("Measure")}, {2, tr("Set up")}, {3, tr("Tools")}};
    int section = 0;
    for (const PageSpec &page : registeredPages()) {
        if (std::exchange(section, page.order / 100) != page.order / 100) {
            if (headings.contains(section)) {
                auto *heading = new QLabel(headings[section]);
                heading->setProperty("role", u"muted"_s);
                column->addWidget(heading);
            } else {
                column->addStretch();
            }
        }
        auto *button = new QPushButton(themeIcon(page.icon), u' ' + page.title());
        button->setObjectName(page.id + "Button"_L1);
        button->setAccessibleName(page.title());
        button->setIconSize({18, 18});
        // Into the cache now, while the fonts load, and not during the first paint.
        button->icon().pixmap(button->iconSize(), devicePixelRatio());
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, id = page.id] { emit chosen(id); });
        m_buttons->addButton(button);
        column->addWidget(button);
    }
    if (section <= headings.lastKey())
        column->addStretch();
}

void Sidebar::setCurrent(const QString &id)
{
    if (auto *button = findChild<QPushButton *>(id + "Button"_L1))
        button->setChecked(true);
}

} // namespace slipway
