#pragma once

#include "core/request/problem.h"
#include "kernels/plan/plan.h"

#include <QList>
#include <QString>

#include <memory>

namespace gemmscope {

// A CPU that the model can stand in for.
struct Board {
    QString id;
    QString name;
    CoreKind core;
    Features features;
    VectorLengths lengths;
};

// This machine, then those of resources/boards.json.
const QList<Board>& boards();
const Board& boardNamed(const QString& id); // throws a Refusal

// One multiplication to be explained.
struct Subject {
    const Kernel* kernel = nullptr;
    Shape shape;
    Tuning tuning = {};
    const Board* board = &boards().front();
    int vectorBits = 0; // of SVE and SME2; 0: the board's, or else 128
    int threads = 1;
    Form form = Form::NN;
    bool packsBOnce = false; // chooses the plan; the timeline still shows how B is packed
    std::shared_ptr<const class UserKernel> user = {}; // whose row `kernel` is, for a user's file

    bool operator==(const Subject&) const = default;

    // The same, unless `best` would work out Cᵀ = Bᵀ·Aᵀ: then that.
    Subject asRun() const;

    // The board, and whatever else the kernel needs.
    Target target() const;
    Plan plan() const;

    // Throws a Refusal that names what is wrong.
    void check() const;
};

inline constexpr int vectorLengthsInBits[] = {128, 256, 512, 1024, 2048};

} // namespace gemmscope
