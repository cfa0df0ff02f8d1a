#pragma once

#include "core/explain/setting.h"
#include "core/recorded/recording.h"

namespace gemmscope {

// Whether these steps multiply in plain C, and store just what the products of their factors add up
// to. Only then is it true to show those products.
bool isPlainProduct(const Recording& recording, std::span<const RecordedStep> steps,
                    const Setting& setting);

} // namespace gemmscope
