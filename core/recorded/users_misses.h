#pragma once

#include "core/explain/cache_counts.h"

namespace gemmscope {

// CacheCounts::of, for a user's code. A run that is too long is cut short, and its counts are
// scaled by the share of the multiply-adds that it had done.
CacheCounts missesOfUsersCode(const Subject& subject, const std::function<bool()>& stopped);

} // namespace gemmscope
