#include "app/sheets/tune_choices.h"

#include "app/window/session.h"

namespace gemmscope {

TuneChoices::TuneChoices(const Session& session, QObject* parent)
    : QObject(parent)
    , m_session(session)
    , m_request{.kernels = {}, .shapes = {{{512, 512, 512}}}} {
    setType(ElementType::F32);
    connect(&session.shelf(), &KernelShelf::changed, this, &TuneChoices::followShelf);
}

QStringList TuneChoices::offeredKernels() const {
    QStringList names = tunableKernels(m_request.type);
    for (const UserKernel::Shared& kernel : m_session.shelf().kernels()) {
        if (canBeTimed(kernel, m_request.type) && kernel->kernel().tunables().blocks)
            names << kernel->name();
    }
    return names;
}

void TuneChoices::followShelf() {
    if (!m_request.userKernels.isEmpty())
        setKernel(m_request.kernels.front());
}

Subject TuneChoices::preview() const {
    return {.kernel = &m_request.kernel(m_request.kernels.front()),
            .shape = m_request.shapes.front().shape,
            .user = m_request.userKernels.value(0)};
}

void TuneChoices::setType(ElementType type) {
    m_request.type = type;
    setKernel(kernelOfLibraryTiles(type));
}

void TuneChoices::setKernel(const QString& name) {
    m_request.kernels = {offeredKernels().contains(name) ? name
                                                         : kernelOfLibraryTiles(m_request.type)};
    m_request.userKernels.clear();
    if (const UserKernel::Shared kernel = m_session.shelf().find(m_request.kernels.front()))
        m_request.userKernels << kernel;
    emit changed();
}

void TuneChoices::setShape(Shape shape) {
    m_session.check({.kernels = {"best"}, .shapes = {{shape}}, .type = m_request.type});
    m_request.shapes = {{shape}};
    emit changed();
}

void TuneChoices::setSeconds(double seconds) {
    m_options.seconds = seconds;
    emit changed();
}

} // namespace gemmscope
