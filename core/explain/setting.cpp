#include "core/explain/setting.h"

namespace gemmscope {

Dialect dialectOf(const Subject& subject, const Kernel& running) {
    if (running.isForX86())
        return Dialect::Avx;
    const bool isArm = running.needs() != Features() || subject.board->features.has(Feature::Neon);
    return isArm ? Dialect::Arm : Dialect::BaselineX86;
}

int Setting::scalableBits() const {
    const VectorLengths lengths = m_subject.target().lengths;
    return m_plan.microkernel->scaling == Scaling::Sve ? lengths.sve : lengths.sme;
}

} // namespace gemmscope
