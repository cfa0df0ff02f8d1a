#include "app/sheets/file_sheet.h"

#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "app/widgets/list_view.h"
#include "core/results/files.h"

namespace gemmscope {

FileSheet::FileSheet(SheetStack& stack, const QStringList& patterns, const QString& folder)
    : Sheet(stack)
    , m_patterns(patterns) {
    auto* places = add(new ButtonGrid(look(), ButtonGrid::oneRow, ButtonGrid::NoneChecked));
    const auto addPlace = [&](const QString& name, const QString& path) {
        connect(places->add(name), &Button::clicked, this, [this, path] { showFolder(path); });
    };
    addPlace(Text::tr("↑ Up"), "..");
    addPlace(Text::tr("Home"), QDir::homePath());
    addPlace(Text::tr("Working folder"), QDir::currentPath());
    addPlace(Text::tr("Drives"), "/media");

    m_all = add(new Button(look()));
    connect(m_all, &Button::clicked, this, [this] {
        for (const QString& file : files())
            emit fileChosen(file);
    });
    m_nothingHere = add(new Label(Text::tr("There is no such file here.")));
    m_list = add(new ListView);
    m_list->setAccessibleName(Text::tr("Files"));
    connect(m_list, &ListView::chosen, this, &FileSheet::chooseEntry);
    showFolder(QFileInfo(folder).isDir() ? folder : exportFolder());
}

void FileSheet::offerAll() {
    m_offersAll = true;
    showAll();
}

QStringList FileSheet::files() const {
    QStringList files;
    for (const QFileInfo& entry : m_entries) {
        if (!entry.isDir())
            files << entry.absoluteFilePath();
    }
    return files;
}

void FileSheet::showAll() {
    m_all->setText(Text::tr("All %1 files here").arg(files().size()));
    m_all->setVisible(m_offersAll && files().size() > 1);
}

void FileSheet::showFolder(const QString& path) {
    m_folder.setPath(QDir::cleanPath(m_folder.absoluteFilePath(path)));
    m_entries =
        m_folder.entryInfoList(m_patterns, QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot,
                               QDir::DirsLast | QDir::Name | QDir::IgnoreCase);
    QStringList names;
    for (const QFileInfo& entry : std::as_const(m_entries))
        names << (entry.isDir() ? entry.fileName() + '/' : entry.fileName());
    m_list->clear();
    m_list->addItems(names);
    m_nothingHere->setVisible(names.isEmpty());
    m_list->setVisible(!names.isEmpty());
    showAll();
    setTitle(m_folder.absolutePath());
}

void FileSheet::chooseEntry(int row) {
    const QFileInfo entry = m_entries.value(row);
    if (entry.isDir())
        showFolder(entry.absoluteFilePath());
    else
        emit fileChosen(entry.absoluteFilePath());
}

} // namespace gemmscope
