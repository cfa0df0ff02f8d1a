#pragma once

#include "core/lab/host/guarded_matrix.h"
#include "kernels/model/processor.h"

#include <deque>

namespace gemmscope::lab {

// Holds each access of a traced kernel to the bounds of the matrix that it is near, and ends the
// call at the first that breaks a rule.
class BoundsWatch : public model::Observer {
public:
    // It notes in `elementsOfC` which line of the file with this name wrote each.
    BoundsWatch(const std::deque<GuardedMatrix>& matrices, std::string_view file,
                std::span<rightness::Found> elementsOfC)
        : m_matrices(matrices)
        , m_file(file)
        , m_elementsOfC(elementsOfC) {}

    void saw(const model::Event& event, std::span<const std::byte> made) override;
    void willAccess(const model::Event& event) override;

private:
    void noteWritten(const model::Event& event, Index first, Index end);

    const std::deque<GuardedMatrix>& m_matrices;
    std::string_view m_file;
    std::span<rightness::Found> m_elementsOfC;
};

} // namespace gemmscope::lab
