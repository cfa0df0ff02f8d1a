#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <filesystem>
#include <map>

namespace gemmscope {

// Stands in for ioctl on /dev/vcio, and holds a message to the layout that vcgencmd sends: its
// size, 0, then the tag, the size of the tag's value, 0, an error code and text, and an end tag.
struct FakePiFirmware {
    std::map<std::string, std::string> answers;
    std::string lastDevice;

    int operator()(int descriptor, unsigned long request, void* message) {
        lastDevice = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
        auto* words = static_cast<std::uint32_t*>(message);
        const bool isWellFormed = request == 0xc0086400 && // _IOWR(100, 0, char*)
                                  words[0] == 263 * 4 && words[1] == 0 && words[2] == 0x00030080 &&
                                  words[3] == 1024 && words[4] == 0 && words[5] == 0 &&
                                  words[261] == 0 && words[262] == 0;
        if (!isWellFormed) {
            ADD_FAILURE() << "the firmware would not understand this message";
            return -1;
        }

        auto* text = reinterpret_cast<char*>(words + 6);
        const bool isKnown = answers.contains(text);
        const std::string answer =
            isKnown ? answers[text] : "error=1 error_msg=\"Command not registered\"";
        std::memcpy(text, answer.c_str(), answer.size() + 1);
        constexpr std::uint32_t answered = 0x80000000;
        words[1] = answered;
        words[4] = answered | std::uint32_t(sizeof words[5] + answer.size() + 1);
        words[5] = isKnown ? 0 : ~0U;
        return 0;
    }
};

} // namespace gemmscope
