#pragma once

#include "core/lab/compiler.h"
#include "core/lab/user_source.h"

#include <QTemporaryDir>

namespace gemmscope {

// A private folder with the snapshot of a user's file, and the headers of ours that it is compiled
// with, at their places in the project. It is removed with all that was made in it.
class Workshop {
public:
    // Throws a WriteFailure.
    Workshop(UserSource source, QString name);

    const UserSource& source() const { return m_source; }
    const QString& name() const { return m_name; }
    // Where its own headers are looked for.
    const QString& usersFolder() const { return m_usersFolder; }

    QString path(const QString& file) const { return m_folder.path() + '/' + file; }
    QString write(const QString& file, const QByteArray& contents) const; // returns its path
    QString read(const QString& file) const;

    ToolRun start(const QStringList& command, const QString& output = {}) const;

private:
    UserSource m_source;
    QString m_name;
    QString m_usersFolder;
    QTemporaryDir m_folder;
};

} // namespace gemmscope
