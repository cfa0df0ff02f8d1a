#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading /proc and /sys from inside another program. Streams are avoided: they follow its locale,
// take locks that a fork can leave held, and leak their file into an exec.
namespace gemmscope {

// Empty if it cannot be read.
std::string textOfFile(const std::string& name);

// The pieces between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

// The number that the text starts with, in decimal or after 0x. None for "max" or -1.
std::optional<std::int64_t> leadingNumber(std::string_view text);

inline std::optional<std::int64_t> numberInFile(const std::string& name) {
    return leadingNumber(textOfFile(name));
}

} // namespace gemmscope
