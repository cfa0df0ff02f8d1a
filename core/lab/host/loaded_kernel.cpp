#include "core/lab/host/loaded_kernel.h"

#include "kernels/ladder/ladder.h"
#include "kernels/model/loaded_lines.h"
#include "kernels/model/processor.h"
#include "kernels/run/wrapped_microkernel.h"

#include <stdexcept>

namespace gemmscope::lab {
namespace {

rival::SharedObject openUsersLibrary(const char* path, rival::SharedObject::Binding binding) {
    const model::Processor forItsConstructors({});
    rival::SharedObject file(path, binding);
    if (!file.error().empty())
        throw std::runtime_error(file.error());
    return file;
}

GemmscopeEntry entryOf(const rival::SharedObject& file) {
    auto* const describe = file.find<GemmscopeEntry()>("gemmscopeEntry");
    if (describe == nullptr)
        throw std::runtime_error("undefined symbol: gemmscopeEntry");
    const model::Processor forItsTile({});
    return describe();
}

// A Microkernel's functions are plain pointers, with no argument that could carry it.
template <Backend On> GemmscopeGemm* plainGemm = nullptr;

template <Backend On> void callPlainGemm(const Product& product, const ladder::Job& /*job*/) {
    const auto floats = [](const void* at) { return static_cast<float*>(const_cast<void*>(at)); };
    const auto [m, n, k] = product.shape;
    plainGemm<On>(m, n, k, floats(product.a.data), floats(product.b.data), floats(product.c));
}

template <Backend On> Microkernel microkernelOf(const GemmscopeEntry& entry) {
    if (entry.microkernel != nullptr)
        return wrapInFiveLoops({entry.microkernel, {int(entry.mr), int(entry.nr)}}, On);
    plainGemm<On> = entry.gemm;
    const Features needs = std::bit_cast<Features>(entry.needs);
    return {.tile = {1, 1},
            .readsA = Reads::Rows,
            .readsB = Reads::Rows,
            .scaling = needs.has(Feature::Sme2)  ? Scaling::Sme
                       : needs.has(Feature::Sve) ? Scaling::Sve
                                                 : Scaling::Fixed,
            .ownLoops = callPlainGemm<On>};
}

Family familyOf(const GemmscopeEntry& entry, const Microkernel& microkernel) {
    if (entry.family != nullptr)
        return *static_cast<const Family*>(entry.family);
    if (entry.microkernel != nullptr)
        return {.microkernels = {&microkernel, 1}};
    return {.microkernels = {&microkernel, 1},
            .order = TileOrder::RowsFirst,
            .blocking = {unblocked, unblocked, unblocked}};
}

} // namespace

LoadedKernel::LoadedKernel(const char* library, std::string name,
                           rival::SharedObject::Binding binding)
    : m_name(std::move(name))
    , m_file(openUsersLibrary(library, binding))
    , m_entry(entryOf(m_file))
    , m_microkernel(isTraced() ? microkernelOf<Backend::Model>(m_entry)
                               : microkernelOf<Backend::Native>(m_entry))
    , m_family(familyOf(m_entry, m_microkernel))
    , m_kernel{m_name,
               {Role::User, ElementType(m_entry.type), std::bit_cast<Features>(m_entry.needs),
                m_name, &m_family, &m_family},
               ""} {
    if (!isTraced())
        return;
    model::addLinesOfLibrary(m_entry.firstLine, m_entry.endOfLines, GEMMSCOPE_SNAPSHOT, m_name);
    // The model has only the thread that calls, so OpenMP must start no others.
    if (auto* const setLevels = m_file.find<void(int)>("omp_set_max_active_levels"))
        setLevels(0);
}

Plan LoadedKernel::planFor(Shape shape, const Target& target, const Tuning& tuning) const {
    return planAsAsked(m_kernel, denseProduct(shape, nullptr, nullptr, nullptr), tuning, target);
}

Plan LoadedKernel::adopt(Plan plan, VectorLengths lengths) const {
    plan.kernel = &m_kernel;
    plan.microkernel = &m_family.microkernels.front();
    for (const Microkernel& offered : m_family.microkernels) {
        if (tileOf(offered, lengths) == plan.tile)
            plan.microkernel = &offered;
    }
    return plan;
}

void LoadedKernel::multiply(const Plan& plan, const void* a, const void* b, void* c,
                            Buffers buffers) {
    const auto [mc, kc, nc] = plan.blocking;
    plan.microkernel->ownLoops(
        denseProduct(plan.shape, a, b, c),
        {plan.tile.mr, plan.tile.nr, mc, kc, nc, plan.prefetch, buffers.a, buffers.b});
}

} // namespace gemmscope::lab
