#include "core/request/request.h"

#include "core/lab/user_kernel.h"
#include "core/machine/machine.h"
#include "core/measure/deployed_b.h"
#include "core/rivals/rival.h"
#include "core/text/text.h"
#include "kernels/plan/best.h"
#include "kernels/run/run.h"

namespace gemmscope {
namespace {

double bytesNeeded(const Request& request, const std::vector<const Kernel*>& kernels,
                   const NamedShape& problem) {
    const Format& format = formatOf(request.type);
    const auto [m, n, k] = problem.shape;
    const Index copiesInRows = (transposesA(problem.form) ? format.a.bytesOf(m * k) : 0) +
                               (transposesB(problem.form) ? format.b.bytesOf(k * n) : 0);
    Index scratch = 0;
    double packed = 0; // the kernels take turns, so each keeps its own
    double rivals = 0; // each in a process of its own
    bool hasOurs = false;
    for (const Kernel* kernel : kernels) {
        if (kernel->role() == Role::Foreign) {
            rivals += double(std::max<qsizetype>(request.blasLibraries.size(), 1)) *
                      Rival::bytesNeeded(request, problem.shape);
            continue;
        }
        if (kernel->role() == Role::User) {
            rivals += Rival::bytesNeeded(request, problem.shape) + double(copiesInRows);
            continue;
        }
        hasOurs = true;
        const Plan plan = planFor(*kernel, productIn(problem.form, problem.shape), request.tuning,
                                  request.threads, Target::host(), request.weights.packed);
        scratch = std::max(scratch, plan.scratchBytes() * plan.threads +
                                        (kernel->role() == Role::Rung ? copiesInRows : 0));
        if (request.weights.packed)
            packed += double(plan.packsB ? bytesOfWholeB(plan) : copiesInRows);
    }
    if (!hasOurs)
        return rivals;
    const Index cold =
        request.weights.cold ? ColdCopies::mostBytes(request.core().caches) : Index{0};
    return rivals + packed + double(format.bytesOf(problem.shape)) +
           double(scratch + cold + Workload::bytesForChecking(problem.shape));
}

} // namespace

bool isSweep(const QList<NamedShape>& shapes) {
    return std::ranges::all_of(shapes, [](const NamedShape& each) {
        const auto [m, n, k] = each.shape;
        return each.name.isEmpty() && each.count == 1 && m == n && n == k;
    });
}

const Kernel& Request::kernel(const QString& name) const {
    const UserKernel::Shared own = userKernel(name);
    return own != nullptr ? own->kernel() : kernelNamed(name, type);
}

UserKernel::Shared Request::userKernel(const QString& name) const {
    const auto found = std::ranges::find(userKernels, name, &UserKernel::name);
    return found != userKernels.end() ? *found : nullptr;
}

std::vector<int> Request::cpus() const {
    return Topology::host().seats(threads, coreKind);
}

std::vector<int> Request::spareCpus() const {
    std::vector<int> spare = Topology::host().cpus();
    std::erase_if(spare, [timed = CpuSet(cpus())](int cpu) { return timed.contains(cpu); });
    return spare.empty() ? Topology::host().cpus() : spare;
}

QStringList namesWhere(ElementType type, const std::function<bool(const Kernel&)>& wanted) {
    QStringList names;
    for (const Kernel& row : catalogue()) {
        if (row.type() == type && wanted(row))
            names << qs(row.name);
    }
    return names;
}

QStringList ladderAndBest(ElementType type) {
    return namesWhere(type, [](const Kernel& row) {
        return (row.role() == Role::Rung || row.role() == Role::Best) && row.runsOn(Target::host());
    });
}

const Kernel& kernelNamed(const QString& name, ElementType type) {
    if (const Kernel* kernel = findKernel(name.toLower().toStdString(), type))
        return *kernel;
    throw Refusal(Text::tr("There is no kernel \"%1\" for %2. The kernels are: %3.")
                      .arg(name, typeName(type),
                           namesWhere(type, [](const Kernel&) { return true; }).join(", ")));
}

Tuning applicable(const Tuning& tuning, const Kernel& kernel, const Target& target) {
    Tuning kept;
    if (kernel.tunables().blocks)
        kept = {.mc = tuning.mc, .kc = tuning.kc, .nc = tuning.nc};
    if (kernel.tunables().prefetch)
        kept.prefetch = tuning.prefetch;
    if (kernel.hasOwnCode() && tuning.tile &&
        std::ranges::count(tilesOf(kernel, target), *tuning.tile) > 0)
        kept.tile = tuning.tile;
    return kept;
}

void checkType(const Kernel& kernel, ElementType type) {
    if (kernel.type() != type)
        throw Refusal(Text::tr("%1 multiplies %2, so it cannot be run as %3. A file's type is that "
                               "of its parameters, and a run has one type.")
                          .arg(qs(kernel.name), typeName(kernel.type()), typeName(type)));
}

void checkShape(Shape shape, ElementType type) {
    for (const Index dimension : {shape.m, shape.n, shape.k}) {
        if (dimension < 1 || dimension > largestDimension)
            throw Refusal(
                Text::tr("The size %1 is out of range: each dimension must be from 1 to %2.")
                    .arg(dimension)
                    .arg(largestDimension));
    }
    if (double(shape.m) * double(shape.n) * double(shape.k) > mostMultiplyAdds)
        throw Refusal(Text::tr("%1 is too large: M·N·K may be up to 2⁶⁰.").arg(shapeText(shape)));
    if (shape.k > formatOf(type).maxDepth)
        throw Refusal(Text::tr("K = %1 is too long for %2: above %3 the sums can overflow.")
                          .arg(shape.k)
                          .arg(typeName(type))
                          .arg(formatOf(type).maxDepth));
}

void checkTuning(const Tuning& tuning, const std::vector<const Kernel*>& kernels,
                 const Target& target) {
    QStringList names;
    QStringList tiles;
    Tunables offered;
    for (const Kernel* kernel : kernels) {
        names << qs(kernel->name);
        offered.blocks |= kernel->tunables().blocks;
        offered.prefetch |= kernel->tunables().prefetch;
        offered.tile |= applicable(tuning, *kernel, target).tile.has_value();
        for (const TileShape tile :
             kernel->tunables().blocks ? tilesOf(*kernel, target) : std::vector<TileShape>())
            tiles << tileText(tile);
    }
    tiles.removeDuplicates();
    if (tuning.tile && !offered.tile && !tiles.isEmpty())
        throw Refusal(Text::tr("The register tile %1 is not offered by %2. Choose from: %3.")
                          .arg(tileText(*tuning.tile), names.join(", "), tiles.join(", ")));

    const bool blocks = tuning.mc || tuning.kc || tuning.nc;
    if ((blocks && !offered.blocks) || (tuning.prefetch && !offered.prefetch) ||
        (tuning.tile && !offered.tile)) {
        const QStringList tunable = namesWhere(kernels.front()->type(), [&](const Kernel& row) {
            return (tuning.prefetch ? row.tunables().prefetch : row.tunables().blocks) &&
                   row.runsOn(target);
        });
        throw Refusal(Text::tr("%1 does not apply to %2. It applies to: %3.")
                          .arg(tuningText(tuning), names.join(", "), tunable.join(", ")));
    }
}

void checkRequest(const Request& request) {
    if (request.kernels.isEmpty())
        throw Refusal(Text::tr("Choose at least one kernel that runs on this CPU."));
    std::vector<const Kernel*> kernels;
    for (const QString& name : request.kernels) {
        const Kernel& kernel = request.kernel(name);
        checkType(kernel, request.type);
        if (kernel.runsOn(Target::host()))
            kernels.push_back(&kernel);
        else if (kernel.role() != Role::User) // a class's entries need not all be for this CPU
            throw Refusal(
                Text::tr("%1 cannot be timed here: %2. These can: %3.")
                    .arg(name, whyUnavailable(kernel), ladderAndBest(request.type).join(", ")));
    }
    if (kernels.empty())
        throw Refusal(Text::tr("%1 cannot be timed here: %2. \"gemmscope check\" and \"gemmscope "
                               "explain\" run it on the model.")
                          .arg(request.kernels.front(),
                               whyUnavailable(request.kernel(request.kernels.front()))));
    checkTuning(request.tuning, kernels, Target::host());

    // More threads than CPUs is a fair experiment, within reason.
    if (const int cpus = std::max(int(Topology::host().cpus().size()), 16);
        request.threads < 1 || request.threads > cpus)
        throw Refusal(Text::tr("%1 threads is out of range: this process may use from 1 to %2.")
                          .arg(request.threads)
                          .arg(cpus));

    const double available = availableMemory();
    for (const NamedShape& each : request.shapes) {
        checkShape(each.shape, request.type);
        if (const double needed = bytesNeeded(request, kernels, each); needed > available)
            throw Refusal(Text::tr("%1×%2×%3 needs %4 of memory, but only %5 is available.")
                              .arg(each.shape.m)
                              .arg(each.shape.n)
                              .arg(each.shape.k)
                              .arg(bytesText(needed), bytesText(available)));
    }
}

} // namespace gemmscope
