#include "core/lab/description.h"
#include "core/lab/host/jobs.h"
#include "core/lab/host/loaded_kernel.h"

namespace gemmscope::lab {
namespace {

Description descriptionOf(const Family& family) {
    const Microkernel& first = family.microkernels.front();
    Description description{.tileCount =
                                std::min(family.microkernels.size(), Description::mostTiles),
                            .group = first.group,
                            .reads = first.readsA,
                            .scaling = first.scaling,
                            .order = family.order,
                            .blocking = family.blocking,
                            .prefetch = family.prefetch.value_or(-1)};
    for (std::size_t at = 0; at < description.tileCount; ++at)
        description.tiles[at] = family.microkernels[at].tile;
    return description;
}

} // namespace

void describe(const Errand& errand) {
    const std::optional<Describe> question = errand.parent.nextQuestion<Describe>();
    if (!question)
        return;
    using enum rival::SharedObject::Binding;
    Description description;
    try {
        const LoadedKernel loaded(errand.library, errand.name, question->bindsNow ? Now : Lazy);
        description = descriptionOf(*loaded.kernel().code.model);
    } catch (const std::exception& error) {
        std::string_view(error.what()).copy(description.error.data(), description.error.size() - 1);
    }
    errand.parent.answer(description);
}

} // namespace gemmscope::lab
