#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace gemmscope {

enum class Feature : std::uint8_t { Neon, DotProduct, I8mm, Sve, Sme2, Avx2, Avx512, Vnni };

inline constexpr Feature allFeatures[] = {Feature::Neon,   Feature::DotProduct, Feature::I8mm,
                                          Feature::Sve,    Feature::Sme2,       Feature::Avx2,
                                          Feature::Avx512, Feature::Vnni};

std::string_view nameOf(Feature feature);

class Features {
public:
    constexpr Features() = default;
    constexpr Features(std::initializer_list<Feature> features) {
        for (const Feature feature : features)
            set(feature, true);
    }

    bool operator==(const Features&) const = default;

    constexpr void set(Feature feature, bool present) {
        m_bits |= unsigned{present} << unsigned(feature);
    }
    constexpr bool has(Feature feature) const { return (m_bits >> unsigned(feature) & 1U) != 0; }
    constexpr bool hasAll(Features needed) const {
        return (m_bits & needed.m_bits) == needed.m_bits;
    }

private:
    unsigned m_bits = 0;
};

Features hostFeatures();

// In bits, or 0 without the feature. Each thread has its own, and can change them.
struct VectorLengths {
    int sve = 0;
    int sme = 0;

    bool operator==(const VectorLengths&) const = default;
};
VectorLengths threadVectorLengths();

// The identity of the Arm core that runs this thread now, or 0 where there is none to read.
std::uint32_t currentMidr();

} // namespace gemmscope
