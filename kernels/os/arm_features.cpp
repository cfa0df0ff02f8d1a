#include "kernels/os/arm_features.h"

#include <sys/auxv.h>

namespace gemmscope {
namespace {

// Bit numbers from Linux's hwcap.h. Debian 12's headers are too old to name SME2.
bool hasCapability(unsigned long word, int bit) {
    return (getauxval(word) >> bit & 1U) != 0;
}

} // namespace

Features armFeatures() {
    Features features{Feature::Neon};
    features.set(Feature::DotProduct, hasCapability(AT_HWCAP, 20));
    features.set(Feature::Sve, hasCapability(AT_HWCAP, 22));
    features.set(Feature::I8mm, hasCapability(AT_HWCAP2, 13));
    features.set(Feature::Sme2, hasCapability(AT_HWCAP2, 37));
    return features;
}

bool mayReadMidr() {
    return hasCapability(AT_HWCAP, 11);
}

} // namespace gemmscope
