#include "gui/widgets/path_field.h"

#include "base/files.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_chooser.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QToolButton>

namespace slipway {

PathField::PathField(QWidget *parent) : QWidget(parent), m_text(new QLineEdit)
{
    QToolButton *browse = iconButton(u"folder"_s, tr("Browse…"));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_text);
    row->addWidget(browse);
    setFocusProxy(m_text);
    setFocusPolicy(m_text->focusPolicy());

    connect(m_text, &QLineEdit::textEdited, this, &PathField::edited);
    connect(browse, &QToolButton::clicked, this, [this] {
        const auto take = [this](const QString &chosen) {
            setPath(chosen);
            emit edited();
        };
        if (m_kind == Kind::Folder)
            chooseFolder(this, tr("Choose a folder"), take);
        else
            chooseFile(this, tr("Choose a file"), {}, take);
    });
}

void PathField::setPlaceholderText(const QString &text)
{
    m_text->setPlaceholderText(text);
}

QString PathField::path() const
{
    const QString typed = QDir::fromNativeSeparators(m_text->text().trimmed());
    return typed.isEmpty() ? typed : resolvePath(typed, m_base);
}

void PathField::setPath(const QString &path)
{
    m_text->setText(QDir::toNativeSeparators(path));
}

} // namespace slipway
