#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include <unistd.h>

namespace gemmscope {

// A small /proc and /sys in a temporary folder.
class FakeMachine {
public:
    struct Core {
        int part; // of an Arm core
        int maxMhz;
        int l1KiB = -1; // -1: no cache files at all
        int l2KiB = -1;
    };

    explicit FakeMachine(const std::vector<Core>& cores) {
        std::string cpuInfo;
        write("sys/devices/system/cpu/online", "0-" + std::to_string(cores.size() - 1));
        for (std::size_t cpu = 0; cpu < cores.size(); ++cpu) {
            const Core& core = cores[cpu];
            const std::string folder = "sys/devices/system/cpu/cpu" + std::to_string(cpu) + "/";
            cpuInfo += "processor\t: " + std::to_string(cpu) +
                       "\nCPU implementer\t: 0x41\nCPU part\t: 0x" + hex(core.part) + "\n\n";
            write(folder + "topology/thread_siblings_list", std::to_string(cpu));
            if (core.maxMhz > 0)
                write(folder + "cpufreq/cpuinfo_max_freq", std::to_string(core.maxMhz * 1000));
            for (int level = 1; core.l1KiB >= 0 && level <= 2; ++level) {
                const std::string cache = folder + "cache/index" + std::to_string(level - 1) + "/";
                write(cache + "level", std::to_string(level));
                write(cache + "type", level == 1 ? "Data" : "Unified");
                write(cache + "size", std::to_string(level == 1 ? core.l1KiB : core.l2KiB) + "K");
                write(cache + "shared_cpu_list", std::to_string(cpu));
            }
        }
        write("proc/cpuinfo", cpuInfo + "Serial\t\t: 10000000c0ffee42");
    }
    ~FakeMachine() { std::filesystem::remove_all(m_root); }
    FakeMachine(const FakeMachine&) = delete;
    FakeMachine& operator=(const FakeMachine&) = delete;

    const std::filesystem::path& root() const { return m_root; }

    void write(const std::string& name, const std::string& line) const {
        std::filesystem::create_directories((m_root / name).parent_path());
        std::ofstream(m_root / name) << line << '\n';
    }

private:
    static std::string hex(int value) { return (std::ostringstream() << std::hex << value).str(); }

    std::filesystem::path m_root =
        std::filesystem::temp_directory_path() / ("gemmscope-machine-" + std::to_string(getpid()));
};

inline constexpr int cortexA53 = 0xd03;
inline constexpr int cortexA55 = 0xd05;
inline constexpr int cortexA72 = 0xd08;
inline constexpr int cortexA76 = 0xd0b;

} // namespace gemmscope
