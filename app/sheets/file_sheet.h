#pragma once

#include "app/sheets/sheet.h"

#include <QDir>

namespace gemmscope {

class Button;
class Label;
class ListView;

// Browses folders for a file to open. It stays open after fileChosen(), in case that is refused.
class FileSheet : public Sheet {
    Q_OBJECT

public:
    // It starts in that folder if there is one, and otherwise where exports go.
    FileSheet(SheetStack& stack, const QStringList& patterns, const QString& folder = {});

    // Adds a button that chooses every file of the folder, one after another.
    void offerAll();

signals:
    void fileChosen(const QString& file);

private:
    void showFolder(const QString& path);
    void chooseEntry(int row);
    QStringList files() const;
    void showAll();

    QStringList m_patterns;
    QDir m_folder;
    QFileInfoList m_entries;
    Button* m_all;
    bool m_offersAll = false;
    Label* m_nothingHere;
    ListView* m_list;
};

} // namespace gemmscope
