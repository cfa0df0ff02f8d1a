#include "core/measure/check.h"

#include "core/measure/workload.h"
#include "core/request/request.h"
#include "core/text/text.h"
#include "kernels/run/multiply.h"
#include "kernels/run/reference.h"
#include "kernels/run/run.h"

#include <random>

namespace gemmscope {
namespace {

struct Trial {
    Shape shape;
    Tuning tuning;
    bool transposeA;
    bool transposeB;
    int threads;
};

void multiply(const Kernel& kernel, const Product& product, const Tuning& tuning, int threads) {
    const std::vector<int> seats = Topology::host().seats(threads);
    if (kernel.role() == Role::Best)
        multiplyBest(kernel.type(), product, Threads(seats));
    else
        run(planFor(kernel, product, tuning, threads, Target::host()), product,
            Team(Threads(seats)));
}

bool isPrecise(const Kernel& kernel, Shape shape, const Tuning& tuning) {
    const Watch watch;
    Workload workload(kernel.type(), shape, watch);
    workload.use(Workload::Values::Real);
    workload.poisonC();
    multiply(kernel, workload.product(), tuning, 1);
    return workload.isRight();
}

// Whole numbers make every type exact, so there is no tolerance. Empty if all is right.
QString faultIn(const Kernel& kernel, const Trial& trial, std::minstd_rand& random) {
    const Format& format = formatOf(kernel.type());
    const auto [m, n, k] = trial.shape;
    constexpr Index gap = 3;
    constexpr double untouched = 7;
    const auto matrix = [&](const Storage& storage, Index rows, Index columns) {
        std::vector<std::byte> bytes(std::size_t(storage.bytesOf((rows + gap) * (columns + gap))));
        std::ranges::generate(bytes, [&] { return std::byte(random() >> 8U); });
        for (Index at = 0; !format.isExact && at < storage.valuesIn(std::ssize(bytes)); ++at)
            storage.setValue(bytes.data(), at, int(random() % 15) - 7);
        return bytes;
    };
    const std::vector<std::byte> a = matrix(format.a, m, k);
    const std::vector<std::byte> b = matrix(format.b, k, n);
    const Index placesInC = m * (n + gap);
    std::vector<std::byte> c(std::size_t(format.c.bytesOf(placesInC)));
    for (Index at = 0; at < placesInC; ++at)
        format.c.setValue(c.data(), at, untouched);
    const bool scales = !format.isExact && trial.threads > 1;
    const Product product{
        .shape = trial.shape,
        .a = trial.transposeA ? Operand{a.data(), 1, m + gap} : Operand{a.data(), k + gap, 1},
        .b = trial.transposeB ? Operand{b.data(), 1, k + gap} : Operand{b.data(), n + gap, 1},
        .c = c.data(),
        .cStride = n + gap,
        .alpha = scales ? 2.0F : 1,
        .beta = scales ? -1.0F : 0};
    multiply(kernel, product, trial.tuning, trial.threads);

    for (Index at = 0; at < placesInC; ++at) {
        const Index row = at / product.cStride;
        const Index column = at % product.cStride;
        const double expected =
            column < n ? reference::expectedAt(kernel.type(), product, row, column, untouched).value
                       : untouched;
        if (const double found = format.c.valueAt(c.data(), at); found != expected)
            return Text::tr("C[%1,%2] is %3, not %4")
                .arg(row)
                .arg(column)
                .arg(found, 0, 'g', 10)
                .arg(expected, 0, 'g', 10);
    }
    return {};
}

} // namespace

CheckReport checkKernel(const Kernel& kernel) {
    constexpr Shape shapes[] = {{1, 1, 1},     {5, 3, 7},     {23, 29, 31}, {1, 301, 67},
                                {131, 1, 259}, {67, 6, 41},   {37, 131, 3}, {67, 71, 73},
                                {9, 19, 1301}, {139, 133, 61}};
    std::minstd_rand random(1);
    CheckReport report;
    for (const TileShape tile :
         kernel.tunables().tile ? tilesOf(kernel, Target::host()) : std::vector<TileShape>(1)) {
        for (const Shape shape : shapes) {
            for (int form = 0; form < 4; ++form, ++report.cases) {
                Trial trial{
                    shape, {.tile = tile}, form / 2 == 1, form % 2 == 1, 1 + report.cases % 3};
                if (report.cases % 5 == 4)
                    trial.tuning = {.mc = 20, .kc = 13, .nc = 50, .tile = tile};
                if (const QString fault = faultIn(kernel, trial, random); !fault.isEmpty()) {
                    QStringList parts{shapeText(shape),
                                      QString(trial.transposeA ? "T" : "N") +
                                          (trial.transposeB ? "T" : "N"),
                                      threadsText(trial.threads),
                                      tuningText(applicable(trial.tuning, kernel, Target::host()))};
                    parts.removeAll(QString());
                    report.failure = parts.join(", ") + ": " + fault;
                    return report;
                }
            }
            if (formatOf(kernel.type()).isExact)
                continue;
            if (!isPrecise(kernel, shape, {.tile = tile})) {
                report.failure = Text::tr("%1, where it loses precision").arg(shapeText(shape));
                return report;
            }
            ++report.cases;
        }
    }
    return report;
}

} // namespace gemmscope
