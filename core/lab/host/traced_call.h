#pragma once

#include "core/explain/sample_values.h"
#include "core/lab/host/jobs.h"
#include "core/lab/host/loaded_kernel.h"
#include "core/lab/trace_messages.h"
#include "kernels/model/processor.h"
#include "kernels/os/address_space.h"

#include <deque>

namespace gemmscope::lab {

// Records, on their way to the parent.
class TraceReport {
public:
    explicit TraceReport(const ParentLink& parent) : m_parent(parent) {}

    void add(const auto&... items) { (addBytes(std::as_bytes(std::span(&items, 1))), ...); }
    void addText(std::string_view text) {
        add(text.size());
        addBytes(std::as_bytes(std::span(text)));
    }

    // Also shows that the job is alive, and lets the parent stop it.
    void send();
    // The user's code may be in the middle of its call, so this does not return to it.
    [[noreturn]] void end();

private:
    void addBytes(std::span<const std::byte> bytes) {
        m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
    }

    const ParentLink& m_parent;
    std::vector<std::byte> m_bytes;
};

// One call of a user's kernel on the model. Its matrices have wide margins, so that code which goes
// a little out of bounds can still be watched doing so.
class TracedCall {
public:
    TracedCall(const Errand& errand, const TraceOrder& order);

    const Plan& plan() const { return m_plan; }
    std::byte* dataOf(MatrixName matrix) const { return m_parts[std::size_t(matrix)].data(); }
    void run(model::Observer& observer) const;

    // Where an address lies, as the parent's MemoryMap counts, and whose memory that is.
    struct Place {
        Index address;
        std::size_t owner; // as in an L1Tally
    };
    Place placeOf(std::uintptr_t address) {
        for (std::size_t part = 0; part < m_parts.size(); ++part) {
            const std::uintptr_t offset = address - std::uintptr_t(m_parts[part].data());
            if (offset < m_parts[part].size())
                return {.address = m_starts[part] + Index(offset), .owner = part % 3};
        }
        return {.address = placeOfOwn(address), .owner = L1Tally::ownBuffers};
    }

    bool isOnStack(const model::Event& event) const {
        return event.address - std::uintptr_t(m_stack.data()) < m_stack.size();
    }
    // Whether an access is to a local variable, as opposed to a large buffer on the stack. That
    // shows only once its place in the code has gone further than a local variable could.
    bool isOfLocal(const model::Event& event);

private:
    Index placeOfOwn(std::uintptr_t address);

    LoadedKernel m_kernel;
    VectorLengths m_lengths;
    Plan m_plan;
    std::span<const std::byte> m_stack;
    std::deque<AddressSpace> m_spaces;
    std::array<std::span<std::byte>, 5> m_parts; // A, B, C, and the five loops' packed A and B
    std::array<Index, 5> m_starts{};
    std::vector<std::uintptr_t> m_anchors; // the first page of each neighbourhood of own memory
    std::unordered_map<const void*, std::pair<std::uintptr_t, std::uintptr_t>> m_reach;
};

} // namespace gemmscope::lab
