#pragma once

#include <QString>

namespace gemmscope {

// Among the user's documents, for copies of exercises and rungs. It is made with the first of them.
QString labFolder();

// Out of sight, for drafts and for what the Lab remembers.
QString labDataFolder();

// The same by whatever links a file is reached, even if it does not exist.
QString realPathOf(const QString& file);

} // namespace gemmscope
