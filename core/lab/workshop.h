#pragma once

#include "core/lab/compiler.h"
#include "core/lab/kit_folder.h"
#include "core/lab/user_source.h"

namespace gemmscope {

// A folder inside the kit's, with the snapshot of a user's file. It is removed with all that was
// made in it.
class Workshop {
public:
    // Throws a WriteFailure.
    Workshop(UserSource source, QString name);

    const UserSource& source() const { return m_source; }
    const QString& name() const { return m_name; }
    // Where its own headers are looked for.
    const QString& usersFolder() const { return m_usersFolder; }

    const KitFolder& kit() const { return *m_kit; }
    // Whether anything else holds the kit, so that a later build may find what is left there.
    bool sharesKit() const { return m_kit.use_count() > 1; }

    QString path(const QString& file) const { return m_folder->path() + '/' + file; }
    QString write(const QString& file, const QByteArray& contents) const; // returns its path
    QString read(const QString& file) const;

    ToolRun start(const QStringList& command, const QString& output = {}) const;

private:
    UserSource m_source;
    QString m_name;
    QString m_usersFolder;
    std::shared_ptr<KitFolder> m_kit = KitFolder::shared();
    std::unique_ptr<QTemporaryDir> m_folder;
};

} // namespace gemmscope
