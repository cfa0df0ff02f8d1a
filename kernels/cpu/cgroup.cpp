#include "kernels/cpu/cgroup.h"

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

namespace gemmscope {
namespace {

using std::filesystem::path;

// The folders that may hold a limit on this controller: the process's own group and its parents.
std::vector<path> groupFolders(const path& root, const std::string& controller) {
    std::vector<path> folders;
    std::ifstream file(root / "proc/self/cgroup");
    for (std::string id, controllers, group; std::getline(file, id, ':') &&
                                             std::getline(file, controllers, ':') &&
                                             std::getline(file, group);) {
        const bool version2 = controllers.empty();
        if (!version2 &&
            ("," + controllers + ",").find("," + controller + ",") == std::string::npos)
            continue;
        path folder = root / "sys/fs/cgroup" / (version2 ? "" : controller);
        folders.push_back(folder);
        for (const path& part : path(group).relative_path())
            folders.push_back(folder /= part);
    }
    return folders;
}

// The numbers that a file starts with. "No limit" is written as max or -1, and gives none.
std::vector<double> numbersIn(const path& name) {
    std::vector<double> numbers;
    std::ifstream file(name);
    for (double number = 0; file >> number && number >= 0;)
        numbers.push_back(number);
    return numbers;
}

double firstIn(const path& name) {
    const std::vector<double> numbers = numbersIn(name);
    return numbers.empty() ? 0 : numbers.front();
}

double cachedFiles(const path& folder, const std::string& prefix) {
    double total = 0;
    std::ifstream file(folder / "memory.stat");
    std::string key;
    for (double bytes = 0; file >> key >> bytes;)
        total += key == prefix + "inactive_file" || key == prefix + "active_file" ? bytes : 0;
    return total;
}

void lower(std::optional<double>& least, double value) {
    least = std::min(least.value_or(value), value);
}

} // namespace

std::optional<double> cgroupCpuQuota(const path& root) {
    std::optional<double> least;
    for (const path& folder : groupFolders(root, "cpu")) {
        if (const std::vector<double> max = numbersIn(folder / "cpu.max"); max.size() == 2)
            lower(least, max[0] / max[1]);
        if (const double quota = firstIn(folder / "cpu.cfs_quota_us"); quota > 0)
            lower(least, quota / firstIn(folder / "cpu.cfs_period_us"));
    }
    return least;
}

std::optional<double> cgroupFreeMemory(const path& root) {
    std::optional<double> least;
    for (const path& folder : groupFolders(root, "memory")) {
        if (const double limit = firstIn(folder / "memory.max"); limit > 0)
            lower(least, limit - firstIn(folder / "memory.current") + cachedFiles(folder, ""));
        if (const double limit = firstIn(folder / "memory.limit_in_bytes"); limit > 0)
            lower(least, limit - firstIn(folder / "memory.usage_in_bytes") +
                             cachedFiles(folder, "total_"));
    }
    return least;
}

} // namespace gemmscope
