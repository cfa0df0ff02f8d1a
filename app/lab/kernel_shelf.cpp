#include "app/lab/kernel_shelf.h"

#include "app/lab/lab_folders.h"

#include <QFileInfo>

namespace gemmscope {

bool canBeTimed(const UserKernel::Shared& kernel, ElementType type) {
    return kernel && kernel->runsHere() && kernel->kernel().type() == type;
}

KernelShelf::KernelShelf(bool isLocked, QObject* parent) : QObject(parent), m_isLocked(isLocked) {}

KernelShelf::~KernelShelf() {
    m_background.dropEarlier();
    m_watch.requestStop();
}

UserKernel::Shared KernelShelf::find(const QString& name) const {
    const auto found = std::ranges::find(m_kernels, name, &UserKernel::name);
    return found == m_kernels.end() ? nullptr : *found;
}

QString KernelShelf::nameFor(const QString& file) {
    const QString real = realPathOf(file);
    const QString path = QFileInfo(file).absoluteFilePath();
    QString name = m_files.key(real);
    for (int parts = 1; name.isEmpty() || m_files.value(name, real) != real; ++parts)
        name = parts <= path.count('/') ? path.section('/', -parts) : "./" + name;
    m_files[name] = real;
    return name;
}

void KernelShelf::put(const UserKernel::Shared& kernel) {
    if (const qsizetype at = m_kernels.indexOf(find(kernel->name())); at >= 0)
        m_kernels[at] = kernel;
    else
        m_kernels << kernel;
    emit changed();
}

void KernelShelf::build(const QString& file, const QStringList& flags) {
    if (m_isLocked)
        throw Refusal(Text::tr("This demonstration builds no code."));
    const QString name = nameFor(file);
    ++m_buildsToCome;
    m_background.run([this, file, flags, name] {
        return UserKernel::build(UserSource::read(file, flags), m_watch, name);
    }, [this](const UserKernel::Shared& kernel) {
        put(kernel);
        emit built(kernel);
        endBuild();
    }, std::bind_front(&KernelShelf::leaveOut, this, name));
    emit changed();
}

void KernelShelf::rebuildChanged(const QList<UserKernel::Shared>& kernels) {
    const auto hasChanged = [](const UserSource& source) {
        try {
            return UserSource::read(source.path, source.flags) != source;
        } catch (const Refusal&) {
            return true; // the build will say why
        }
    };
    for (const UserKernel::Shared& kernel : kernels) {
        if (hasChanged(kernel->source()))
            build(kernel->source().path, kernel->source().flags);
    }
}

void KernelShelf::leaveOut(const QString& name, const QString& reason) {
    if (m_leftOut.isEmpty())
        m_firstReason = reason.section('\n', 0, 1).simplified();
    m_leftOut << name;
    m_kernels.removeOne(find(name));
    endBuild();
}

void KernelShelf::endBuild() {
    --m_buildsToCome;
    emit changed();
    if (m_buildsToCome > 0)
        return;
    const QStringList names = std::exchange(m_leftOut, {});
    emit finished(names.isEmpty() ? QString()
                                  : sentences({Text::tr("Left out: %1.").arg(names.join(", ")),
                                               m_firstReason}));
}

} // namespace gemmscope
