#pragma once

#include "core/request/problem.h"
#include "kernels/plan/plan.h"

#include <QStringList>

#include <memory>

namespace gemmscope {

class UserKernel;

inline constexpr Index largestDimension = INT32_MAX; // as in BLAS
inline constexpr double mostMultiplyAdds = 0x1p60;   // so that counts of them fit an Index
inline constexpr qsizetype mostShapes = 10'000;
inline constexpr int largestCount = 1'000'000'000;
inline constexpr Index largestPrefetch = 1024;

// Cubes without names, as opposed to the layers of a network.
bool isSweep(const QList<NamedShape>& shapes);

// What to measure. The window and the commands both fill one in.
struct Request {
    QStringList kernels;
    QList<NamedShape> shapes;
    ElementType type = ElementType::F32;
    Tuning tuning = {};
    Weights weights = {};
    int threads = 1;
    int coreKind = 0;               // where the first thread runs: an index into Topology::kinds
    QStringList blasLibraries = {}; // none: the system's
    double budgetSeconds = 2;       // in a sweep, a call that would take longer is skipped
    double soakSeconds = 0;         // above 0: repeats for so long

    // Their names may stand in `kernels`. Each is a UserKernel::Shared.
    QList<std::shared_ptr<const UserKernel>> userKernels = {};
    bool hasLostAKernel = false; // a file that was named, and crashed or hung while it was loaded
    bool hasBadFile = false;     // one that does not compile, beside others that do

    // One of those, or else as kernelNamed().
    const Kernel& kernel(const QString& name) const;
    std::shared_ptr<const UserKernel> userKernel(const QString& name) const; // null for any other

    const CoreKind& core() const { return Topology::host().kinds[std::size_t(coreKind)]; }
    std::vector<int> cpus() const;
    // For everything else of ours. With none to spare, all.
    std::vector<int> spareCpus() const;
};

// In the order of the catalogue.
QStringList namesWhere(ElementType type, const std::function<bool(const Kernel&)>& wanted);

// Those that run here, from the slowest idea to the best.
QStringList ladderAndBest(ElementType type);

// Refuses an unknown name, and lists the known ones.
const Kernel& kernelNamed(const QString& name, ElementType type);

// The parameters that this kernel has.
Tuning applicable(const Tuning& tuning, const Kernel& kernel, const Target& target);

// Each throws a Refusal that names what is wrong.
void checkType(const Kernel& kernel, ElementType type);
void checkShape(Shape shape, ElementType type);
void checkTuning(const Tuning& tuning, const std::vector<const Kernel*>& kernels,
                 const Target& target);
void checkRequest(const Request& request);

} // namespace gemmscope
