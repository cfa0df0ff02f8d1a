#pragma once

#include "app/sheets/sheet.h"

#include <QDir>

class QLineEdit;

namespace gemmscope {

// Takes a file's name, and asks before it gives one that is in use.
class SaveAsSheet : public Sheet {
    Q_OBJECT

public:
    // A name without a folder means that of the suggestion.
    SaveAsSheet(SheetStack& stack, const QString& title, const QString& suggestion,
                const QStringList& extensions, std::function<bool(const QString& file)> isInUse);

signals:
    void fileChosen(const QString& file);

private:
    void accept();

    std::function<bool(const QString&)> m_isInUse;
    QDir m_folder;
    QStringList m_extensions;
    QLineEdit* m_name;
};

class ReplaceSheet : public Sheet {
    Q_OBJECT

public:
    ReplaceSheet(SheetStack& stack, const QString& file);

signals:
    void confirmed(const QString& file);
};

} // namespace gemmscope
