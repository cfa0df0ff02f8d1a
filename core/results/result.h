#pragma once

#include "core/machine/machine.h"
#include "core/machine/sensors.h"
#include "core/request/request.h"
#include "core/verdict/verdict.h"

#include <QJsonObject>

namespace gemmscope {

enum class Outcome : std::uint8_t { Verified, Wrong, Skipped };
// Why a Wrong point has no result at all.
enum class Failure : std::uint8_t { None, Crashed, Hung };
enum class Purpose : std::uint8_t { Race, Soak, Tune };

// A plan as it is stored. A foreign library has none.
struct PlanSummary {
    QString kernel;
    TileShape tile;
    Blocking blocking;
    Index prefetch = 0;
    bool packsA = false;
    bool packsB = false;
    int threads = 1;
    Reason reason = Reason::AsAsked;

    bool operator==(const PlanSummary&) const = default;
    static PlanSummary of(const Plan& plan);
    QString text() const;
};

// The median of the samples, and the range of their middle half. In GFLOPS, or GOPS for 8-bit
// types.
struct Speed {
    double median = 0;
    double low = 0;
    double high = 0;
    int samples = 0;

    bool operator==(const Speed&) const = default;
    static Speed of(std::vector<double> rates);
    double spread() const { return (high - low) / median; }

    // Whether it is faster by more than the noise. No ratio is claimed without this.
    bool beats(const Speed& other) const;
    bool tiesWith(const Speed& other) const { return !beats(other) && !other.beats(*this); }
};

// The list of shapes that a point was measured as a part of.
struct ShapeList {
    int size = 0; // 0: not recorded
    QString id = {};

    bool operator==(const ShapeList&) const = default;
    static ShapeList of(const QList<NamedShape>& shapes);
};

// One point, with the conditions under which it was measured.
struct Result {
    QString kernel;
    QString library; // behind `blas`
    ElementType type = ElementType::F32;
    NamedShape problem;
    ShapeList list;
    int threads = 1; // that were allowed
    Tuning tuning;   // what the user set, of what this kernel has
    Weights weights; // as they were asked for
    Purpose purpose = Purpose::Race;

    Outcome outcome = Outcome::Skipped;
    Failure failure = Failure::None;
    Speed speed;    // only if verified
    int rounds = 1; // of which this was the quickest
    std::optional<Verdict> verdict;
    bool cannotPackOnce = false; // another library that has no way to
    std::optional<double> peak;
    std::optional<PlanSummary> plan;
    std::optional<int> threadsUsed;

    QString core;
    QList<int> cpus;
    Readings readings;
    bool disturbed = false;    // something else took a part of the time
    double elapsedSeconds = 0; // since the run began

    bool operator==(const Result&) const = default;
    bool isVerified() const { return outcome == Outcome::Verified; }
    bool isSuspect() const { return disturbed || readings.isTroubled(); }
    // On one thread, a disturbance shows in the spread. On the wall clock it may have slowed every
    // sample alike, and then no ratio can be made of the point.
    bool isComparable() const { return isVerified() && (!disturbed || threadsUsed == 1); }
    double secondsPerCall() const {
        return double(problem.shape.operations()) / speed.median / 1e9;
    }
    double secondsInAll() const { return problem.count * secondsPerCall(); }

    QString name() const { return library.isEmpty() ? kernel : library; }
    bool isOfLibrary() const { return kernel == "blas" || !library.isEmpty(); }
    QString whyNotPackedOnce() const;
    QString marks() const; // "throttled, disturbed"
    QString details() const;
};

// What these results really ran on, such as "2 threads on 1 CPU". Empty if they were allowed
// different numbers.
QString threadsText(const QList<Result>& results);

// Where a file comes from. The first release wrote none of these.
struct Stamp {
    QString version = {}; // of the program
    QString date = {};    // ISO 8601, in UTC
    QString label = {};   // the user's name for the run

    bool operator==(const Stamp&) const = default;
    static Stamp now(const QString& label = {});
};

// What one file holds.
struct ResultSet {
    Machine machine;
    QList<Result> results;
    QJsonObject otherMembers = {}; // of the file, such as the tuner's report
    Stamp stamp = {};
};

} // namespace gemmscope
