#pragma once

#include <string_view>

namespace gemmscope::model {

// Lets Event::source() know a library that has been loaded, from the table that report_accesses.awk
// left in it. The file `compiledAs` is called `name`. All four must outlast the events, and no
// other thread may be using the model.
void addLinesOfLibrary(const void* firstLine, const void* endOfLines, std::string_view compiledAs,
                       std::string_view name);

} // namespace gemmscope::model
