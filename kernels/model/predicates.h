#pragma once

#include "kernels/model/arithmetic.h"

// SVE's predicates and x86's masks: reading them, making them, and asking about them.
namespace gemmscope::model {

constexpr bool isPredicate(const ModelType& type) {
    return type.kind == ModelPredicate || type.kind == ModelCounter;
}

// What an argument of this type switches on.
ActiveLanes lanesIn(const ModelType& type, const std::byte* argument, int scalableBytes);

// For an event whose result is a predicate.
ModelPredicateBits predicateFrom(const Event& event, const Operands& operands);

// For ModelCountLanes and the three tests.
std::uint64_t answerAboutLanes(const Event& event);

} // namespace gemmscope::model
