#include "kernels/os/cgroup.h"

#include "kernels/os/system_file.h"

#include <algorithm>

namespace gemmscope {
namespace {

using Number = std::optional<std::int64_t>;

// The folders that may hold a limit on this controller: the process's own group and its parents.
std::vector<std::string> groupFolders(const std::string& root, const std::string& controller) {
    std::vector<std::string> folders;
    const std::string memberships = textOfFile(root + "/proc/self/cgroup");
    for (std::string_view line : split(memberships, '\n')) { // id:controllers:group
        line.remove_prefix(line.find(':') + 1);
        const std::vector<std::string_view> controllers =
            split(line.substr(0, line.find(':')), ',');
        const bool version2 = controllers.empty();
        if (!version2 && std::ranges::count(controllers, controller) == 0)
            continue;
        std::string folder = root + "/sys/fs/cgroup/";
        if (!version2)
            folder.append(controller).append("/");
        folders.push_back(folder);
        for (const std::string_view part : split(line.substr(line.find(':') + 1), '/'))
            folders.push_back(folder.append(part).append("/"));
    }
    return folders;
}

std::int64_t cachedFiles(const std::string& folder, const std::string& prefix) {
    std::int64_t total = 0;
    const std::string statistics = textOfFile(folder + "memory.stat");
    for (const std::string_view line : split(statistics, '\n')) {
        if (line.starts_with(prefix + "inactive_file ") ||
            line.starts_with(prefix + "active_file "))
            total += leadingNumber(line.substr(line.find(' '))).value_or(0);
    }
    return total;
}

void lower(Number& least, std::int64_t value) {
    least = std::min(least.value_or(value), value);
}

} // namespace

Number cgroupCpuQuota(const std::string& root) {
    Number least;
    const auto allow = [&](Number quota, Number period) {
        if (quota && period && *period > 0)
            lower(least, (*quota + *period - 1) / *period);
    };
    for (const std::string& folder : groupFolders(root, "cpu")) {
        const std::string both = textOfFile(folder + "cpu.max");
        if (const std::vector<std::string_view> words = split(both, ' '); words.size() == 2)
            allow(leadingNumber(words[0]), leadingNumber(words[1]));
        allow(numberInFile(folder + "cpu.cfs_quota_us"),
              numberInFile(folder + "cpu.cfs_period_us"));
    }
    return least;
}

Number cgroupFreeMemory(const std::string& root) {
    Number least;
    for (const std::string& folder : groupFolders(root, "memory")) {
        const auto allow = [&](const char* limitFile, const char* usageFile, const char* prefix) {
            if (const Number limit = numberInFile(folder + limitFile)) {
                const std::int64_t used =
                    numberInFile(folder + usageFile).value_or(0) - cachedFiles(folder, prefix);
                lower(least, *limit - std::max<std::int64_t>(used, 0));
            }
        };
        allow("memory.max", "memory.current", "");
        allow("memory.limit_in_bytes", "memory.usage_in_bytes", "total_");
    }
    return least;
}

} // namespace gemmscope
