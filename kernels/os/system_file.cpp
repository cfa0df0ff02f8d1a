#include "kernels/os/system_file.h"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <memory>

namespace gemmscope {

std::string textOfFile(const std::string& name) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(name.c_str(), "re"));
    std::string text;
    char piece[256];
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0)
        text.append(piece, std::fread(piece, 1, sizeof piece, file.get()));
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find(separator, begin), text.size());
        if (end > begin)
            pieces.push_back(text.substr(begin, end - begin));
    }
    return pieces;
}

std::optional<std::int64_t> leadingNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    const bool hexadecimal = text.starts_with("0x");
    text.remove_prefix(hexadecimal ? 2 : 0);
    std::int64_t number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number, hexadecimal ? 16 : 10);
    return number >= 0 ? std::optional(number) : std::nullopt;
}

} // namespace gemmscope
