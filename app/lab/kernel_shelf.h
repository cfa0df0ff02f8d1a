#pragma once

#include "app/system/background.h"
#include "core/lab/user_kernel.h"

namespace gemmscope {

// The users' kernels that this window has built, for every page to offer: the newest of each file.
// It is never stored, so a new window builds nothing.
class KernelShelf : public QObject {
    Q_OBJECT

public:
    // A locked one refuses to build.
    explicit KernelShelf(bool isLocked, QObject* parent = nullptr);
    ~KernelShelf() override;

    const QList<UserKernel::Shared>& kernels() const { return m_kernels; }
    UserKernel::Shared find(const QString& name) const; // null if there is none

    // The file's own name, with as many of its folders as set it apart from the others.
    QString nameFor(const QString& file);
    void put(const UserKernel::Shared& kernel);

    // In the background. Throws a Refusal if it is locked.
    void build(const QString& file, const QStringList& flags = {});
    // Those of them whose files have changed since they were built.
    void rebuildChanged(const QList<UserKernel::Shared>& kernels);
    int buildsToCome() const { return m_buildsToCome; }

signals:
    // The kernels, or the builds to come.
    void changed();
    // After build().
    void built(const gemmscope::UserKernel::Shared& kernel);
    // After the last of the builds. The message names those that failed, and is empty if none did.
    void finished(const QString& message);

private:
    void leaveOut(const QString& name, const QString& reason);
    void endBuild();

    bool m_isLocked;
    QList<UserKernel::Shared> m_kernels;
    QHash<QString, QString> m_files; // by the name that each was given
    int m_buildsToCome = 0;
    QStringList m_leftOut;
    QString m_firstReason;
    Watch m_watch;
    Background m_background;
};

// Whether there is a kernel, and it runs here in this type.
bool canBeTimed(const UserKernel::Shared& kernel, ElementType type);

} // namespace gemmscope
