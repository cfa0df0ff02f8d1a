#include "core/machine/machine.h"

#include "core/machine/sensors.h"
#include "core/text/text.h"
#include "kernels/os/cgroup.h"

#include <QRegularExpression>
#include <QSysInfo>

#include <malloc.h>
#include <sys/resource.h>

namespace gemmscope {
namespace {

std::optional<double> kilobyteField(const QString& file, const QString& name) {
    const auto match = QRegularExpression(name + R"(:\s*(\d+))").match(readSystemFile(file));
    return match.hasMatch() ? std::optional(match.captured(1).toDouble() * 1024) : std::nullopt;
}

} // namespace

Machine Machine::read(const QString& root, const Topology& topology) {
    Machine machine;
    machine.board = readSystemFile(root + "/proc/device-tree/model").remove(QChar::Null);
    machine.architecture = QSysInfo::buildCpuArchitecture();
#ifdef __clang__
    machine.compiler = QString("clang %1.%2").arg(__clang_major__).arg(__clang_minor__);
#else
    machine.compiler = QString("gcc %1.%2").arg(__GNUC__).arg(__GNUC_MINOR__);
#endif
    machine.governor =
        readSystemFile(cpufreqFolder(root, topology.cpus().front()) + "scaling_governor");
    for (const Feature feature : allFeatures) {
        if (hostFeatures().has(feature))
            machine.features << qs(nameOf(feature));
    }
    machine.kinds = topology.kinds;
    // QEMU's own CPU has implementer 0, but its named cores look real.
    const std::uint32_t midr = currentMidr();
    machine.emulated =
        (midr != 0 && midr >> 24U == 0) || qEnvironmentVariableIntValue("GEMMSCOPE_EMULATED") == 1;
    return machine;
}

void takeOverFromOpenMp() {
    pinThread(Topology::host().cpus());
    // LLVM's runtime, which a BLAS may bring, aborts on an empty one.
    if (qgetenv("OMP_NUM_THREADS").trimmed().isEmpty())
        qunsetenv("OMP_NUM_THREADS");
}

void useOneHeap() {
    mallopt(M_ARENA_MAX, 1); // NOLINT(concurrency-mt-unsafe)
}

void returnFreedMemory() {
    malloc_trim(0);
}

double availableMemory(const QString& root) {
    const double unlimited = std::numeric_limits<double>::infinity();
    double least = kilobyteField(root + "/proc/meminfo", "MemAvailable").value_or(unlimited);
    if (const std::optional<std::int64_t> free = cgroupFreeMemory(root.toStdString()))
        least = std::min(least, double(*free));
    for (const auto& [resource, field] :
         {std::pair(RLIMIT_AS, "VmSize"), {RLIMIT_DATA, "VmData"}}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            least =
                std::min(least, double(limit.rlim_cur) -
                                    kilobyteField(root + "/proc/self/status", field).value_or(0));
    }
    return std::max(least, 0.0);
}

} // namespace gemmscope
