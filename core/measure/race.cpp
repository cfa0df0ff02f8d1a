#include "core/measure/race.h"

#include "core/machine/limits.h"
#include "core/measure/bench.h"
#include "core/results/likeness.h"

namespace gemmscope {
namespace {

using Field = QList<Bench::Point>; // the points of one shape

Field fieldAt(const NamedShape& problem, const Request& request, Bench& bench) {
    Field field;
    for (const QString& name : request.kernels) {
        Bench::Point point{.kernel = &request.kernel(name),
                           .problem = problem,
                           .tuning = request.tuning,
                           .purpose = request.soakSeconds > 0 ? Purpose::Soak : Purpose::Race};
        if (!point.kernel->runsOn(Target::host())) // a user's, of which the bench has told
            continue;
        if (point.kernel->role() != Role::Foreign) {
            field << point;
            continue;
        }
        for (Rival& rival : bench.rivals()) {
            point.rival = &rival;
            field << point;
        }
    }
    return field;
}

// The points of a field arrive together, so a kernel whose calls are long, and far longer than the
// others', goes after them. No drift comes near such a difference.
QList<Field> heatsOf(const Field& field, Bench& bench) {
    constexpr double longCall = 0.5;
    constexpr double farLonger = 4;
    if (field.size() == 1)
        return {field};
    std::vector<double> seconds;
    for (const Bench::Point& point : field)
        seconds.push_back(bench.forecast(point, longCall));
    std::vector<double> sorted = seconds;
    std::ranges::sort(sorted);
    std::vector<double> starts; // of every heat but the first
    for (std::size_t at = 1; at < sorted.size(); ++at) {
        if (sorted[at] > std::max(longCall, farLonger * sorted[at - 1]))
            starts.push_back(sorted[at]);
    }
    QList<Field> heats(std::ssize(starts) + 1);
    for (qsizetype at = 0; at < field.size(); ++at)
        heats[std::ranges::upper_bound(starts, seconds[std::size_t(at)]) - starts.begin()]
            << field[at];
    return heats;
}

Pace paceFor(const Request& request, const Field& field) {
    Pace pace;
    // Turns spread each kernel's samples out, so short ones cover as much drift as long ones alone.
    if (field.size() > 2)
        pace.sampleSeconds /= 2;
    // A soak takes long samples, to stay at about a thousand points however long it lasts.
    pace.sampleSeconds = std::max(pace.sampleSeconds, request.soakSeconds / 1000 / pace.samples);
    return pace;
}

} // namespace

void runRace(const Request& request, Control& control, const Listener& listener) {
    Bench bench(request, control, listener);
    // Returns the points that are worth repeating in a soak.
    const auto measure = [&](const Field& field, double done) {
        const QList<Result> results = bench.measure(field, paceFor(request, field), done);
        Field survivors;
        for (qsizetype at = 0; at < results.size(); ++at) {
            if (results[at].outcome != Outcome::Skipped)
                listener.measured(results[at]);
            if (results[at].failure == Failure::None)
                survivors << field[at];
        }
        return survivors;
    };
    const auto soaked = [&] { return bench.elapsedSeconds() / request.soakSeconds; };

    const QList<NamedShape> problems = withOccurrences(request.shapes);
    QList<Field> fields;
    for (qsizetype at = 0; at < problems.size() && !control.stopped(); ++at) {
        Field field;
        for (const Bench::Point& point : fieldAt(problems[at], request, bench)) {
            if (problems.size() > 1 && bench.exceeds(point, request.budgetSeconds))
                listener.measured(bench.describe(point));
            else
                field << point;
        }
        for (const Field& heat : field.isEmpty() ? QList<Field>() : heatsOf(field, bench)) {
            const double done =
                request.soakSeconds > 0 ? soaked() : double(at) / double(problems.size());
            if (const Field survivors = measure(heat, done); !survivors.isEmpty())
                fields << survivors;
        }
    }
    for (qsizetype turn = 0;
         !fields.isEmpty() && bench.elapsedSeconds() < request.soakSeconds && !control.stopped();
         ++turn)
        measure(fields[turn % fields.size()], soaked());
}

QList<Bandwidth> measureBandwidths(const Request& request, const Control& control) {
    return measureBandwidths(request.core().caches, request.cpus().front(),
                             [&] { return control.stopped(); });
}

} // namespace gemmscope
