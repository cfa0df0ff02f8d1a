#include "app/sheets/save_as_sheet.h"

#include "app/export/figure.h"
#include "app/sheets/sheet_stack.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"
#include "core/text/text.h"

#include <QLineEdit>

namespace gemmscope {

SaveAsSheet::SaveAsSheet(SheetStack& stack, const QString& title, const QString& suggestion,
                         const QStringList& extensions,
                         std::function<bool(const QString& file)> isInUse)
    : Sheet(stack, title)
    , m_isInUse(std::move(isInUse))
    , m_folder(QFileInfo(suggestion).dir())
    , m_extensions(extensions)
    , m_name(add(new QLineEdit(suggestion))) {
    m_name->setAccessibleName(title);
    m_name->setContextMenuPolicy(Qt::NoContextMenu); // a menu would be a second window
    setFocusProxy(m_name);
    auto* save = add(new Button(look(), Text::tr("Save")));
    setRole(save, "primary");
    connect(save, &Button::clicked, this, &SaveAsSheet::accept);
    connect(m_name, &QLineEdit::returnPressed, this, &SaveAsSheet::accept);
}

void SaveAsSheet::accept() {
    const QString file = m_folder.absoluteFilePath(m_name->text());
    if (!attempt(this, [&] { extensionOf(file, m_extensions); }))
        return;
    if (!m_isInUse(file))
        return emit fileChosen(file);
    auto* question = new ReplaceSheet(stack(), file);
    connect(question, &ReplaceSheet::confirmed, this, &SaveAsSheet::fileChosen);
    stack().push(question);
}

ReplaceSheet::ReplaceSheet(SheetStack& stack, const QString& file)
    : Sheet(stack, Text::tr("Replace this file?")) {
    add(new Label(file));
    auto* answers = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
    Button* keep = answers->add(Text::tr("Keep it"));
    setRole(keep, "primary");
    connect(keep, &Button::clicked, &stack, &SheetStack::back);
    connect(answers->add(Text::tr("Replace")), &Button::clicked, this,
            [this, file] { emit confirmed(file); });
}

} // namespace gemmscope
