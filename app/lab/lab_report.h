#pragma once

#include "core/lab/hindrances.h"
#include "core/lab/rightness.h"
#include "core/results/result.h"

namespace gemmscope {

// All that has been found out about one text of a file. It fills stage by stage.
struct LabReport {
    enum class Stage : std::uint8_t {
        Idle, // nothing has been run
        Building,
        Checking,
        Timing,
        Modelling,
        Comparing, // the references are measured, the first time that they are needed
        Done,
    };
    Stage stage = Stage::Idle;
    QString name = {}; // of the kernel
    QString text = {}; // as the editor has it

    UserKernel::Shared kernel = {};
    QList<Diagnostic> diagnostics = {}; // the errors first
    std::optional<Rightness> rightness = {};
    QString whyNoRightness = {};

    Shape shape = {}; // of the timing and the model
    std::optional<Result> timed = {};
    QString whyNoSpeed = {};

    std::optional<Hindrances> hindrances = {};
    QString whyNoHindrances = {};

    bool isRunning() const { return stage != Stage::Idle && stage != Stage::Done; }
    bool hasSpeed() const { return timed && timed->isVerified(); }
    // As far as the check and the timing have shown.
    bool mayBeRightAt(Shape size) const;

    // Needs the kernel.
    Subject subjectAt(Shape size) const;
    // Small, and if there is such a size, one at which it is right.
    Shape shapeToLookAt() const;
};

inline constexpr Shape usualLabShape{256, 256, 256};

// The wanted size; or if the kernel is wrong there, the nearest cube at which it may be right.
Shape shapeToTime(Shape wanted, const Rightness& rightness);

} // namespace gemmscope
