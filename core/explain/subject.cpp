#include "core/explain/subject.h"

#include "core/explain/fidelity.h"
#include "core/explain/stage.h"
#include "core/request/parse.h"
#include "core/results/files.h"
#include "kernels/run/multiply.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gemmscope {
namespace {

Board boardFrom(const QJsonValue& json) {
    const auto cache = [&](const char* level) {
        const QJsonValue facts = json[QLatin1String(level)];
        return Cache{Index{facts["kib"].toInt()} * 1024, facts["ways"].toInt(),
                     facts["shared_by"].toInt(1)};
    };
    Board board{json["id"].toString(),
                json["name"].toString(),
                {json["core"].toString().toStdString(),
                 {},
                 {cache("l1"), cache("l2"), cache("l3"), true},
                 0,
                 json["in_order"].toBool()},
                {},
                {0, json["sme_bits"].toInt()}};
    for (const Feature feature : allFeatures)
        board.features.set(feature, json["features"].toArray().contains(qs(nameOf(feature))));
    return board;
}

// It is run from its start, on real matrices.
void checkUsersCode(const Subject& subject) {
    constexpr Index mostElements = Index{4096} * 4096;
    static_assert(mostElements <= ElementName::mostElements);
    const auto [m, n, k] = subject.shape;
    if (std::max({m * k, k * n, m * n}) > mostElements)
        throw Refusal(Text::tr("%1 is too large for following a file of your own: each matrix may "
                               "have as many elements as one of 4096×4096.")
                          .arg(shapeText(subject.shape)));
    if (subject.threads != 1 || subject.form != Form::NN)
        throw Refusal(Text::tr("A file of your own is followed on one thread, in the form NN."));
}

// The least problem in which every loop goes round twice.
Subject trialOf(const Subject& subject, TileShape tile) {
    const Index mr = std::min(tile.mr, 16);
    const Index nr = std::min(tile.nr, 64);
    return {subject.kernel,
            {3 * mr, 3 * nr, 3},
            {.mc = 2 * mr, .kc = 2, .nc = 2 * nr},
            subject.board,
            subject.vectorBits};
}

} // namespace

const QList<Board>& boards() {
    static const QList<Board> all = [] {
        const CoreKind& core = Topology::host().kinds.front();
        QList<Board> list{{"host", QString::fromStdString(core.name), core, hostFeatures(),
                           threadVectorLengths()}};
        for (const QJsonValue board : QJsonDocument::fromJson(readFile(":/boards.json")).array())
            list << boardFrom(board);
        return list;
    }();
    return all;
}

const Board& boardNamed(const QString& id) {
    QStringList ids;
    for (const Board& board : boards())
        ids << board.id;
    return boards()[parseChoice(Text::tr("The board"), id, ids)];
}

Target Subject::target() const {
    const auto length = [&](int own) { return vectorBits > 0 ? vectorBits : std::max(own, 128); };
    Target target{board->features,
                  {length(board->lengths.sve), length(board->lengths.sme)},
                  Backend::Model,
                  &board->core};
    for (const Feature feature : allFeatures)
        target.features.set(feature, kernel->needs().has(feature));
    return target;
}

Subject Subject::asRun() const {
    const Product product = productIn(form, shape);
    if (kernel->role() != Role::Best || packsBOnce || !runsTransposed(kernel->type(), product))
        return *this;
    const Product turned = product.transposed();
    Subject subject = *this;
    subject.shape = turned.shape;
    subject.form = formOf(turned.a.columnStride != 1, turned.b.columnStride != 1);
    return subject;
}

Plan Subject::plan() const {
    return planFor(*kernel, productIn(form, shape), tuning, threads, target(), packsBOnce);
}

void Subject::check() const {
    if (kernel->role() == Role::Foreign)
        throw Refusal(
            Text::tr("blas is another library's code, so there is no picture of its inside."));
    checkShape(shape, kernel->type());
    checkTuning(tuning, {kernel}, target());
    if (user != nullptr)
        return checkUsersCode(*this);
    // SME2's rungs find their second micropanel by k, so a call of theirs cannot be cut.
    const Stage stage(*this);
    const Microkernel& microkernel = *stage.plan().microkernel;
    const Index longestCall = microkernel.ownLoops != nullptr && microkernel.scaling == Scaling::Sme
                                  ? 4096 * microkernel.group
                                  : 1 << 20;
    if (const Index depth = stage.plan().blocking.kc; depth > longestCall)
        throw Refusal(
            Text::tr("%1 would take %2 values of k at once, and the model follows up to %3.")
                .arg(qs(kernel->name))
                .arg(depth)
                .arg(longestCall));
    if (microkernel.ownLoops != nullptr && !stage.plan().packsB &&
        !timelineFollowsTheCode(trialOf(*this, microkernel.tile)))
        throw Refusal(
            Text::tr(
                "%1 cannot be explained: its loops do not go block by block, and then along each "
                "row of MR×NR tiles, so a picture would show an order that it does not have.")
                .arg(qs(kernel->name)));
}

} // namespace gemmscope
