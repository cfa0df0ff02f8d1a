#include "app/sheets/run_choices.h"

#include "app/window/session.h"
#include "core/request/parse.h"
#include "core/text/text.h"
#include "core/tune/tuner.h"

namespace gemmscope {

Index fairSize(const CoreKind& core, Features features) {
    if (core.inOrder)
        return 200;
    if (features.has(Feature::Avx2) || features.has(Feature::I8mm))
        return 500;
    return features.has(Feature::DotProduct) ? 400 : 300; // a Raspberry Pi 5, and a 4
}

QString RunChoices::ladderSize() {
    return QString::number(fairSize(Topology::host().kinds.front(), hostFeatures()));
}

RunChoices::RunChoices(const Session& session, const QStringList& blasLibraries, QObject* parent)
    : QObject(parent)
    , m_session(session) {
    m_request.blasLibraries = blasLibraries;
    connect(&session.shelf(), &KernelShelf::changed, this, &RunChoices::followShelf);
    connect(&session.shelf(), &KernelShelf::built, this, &RunChoices::chooseIfAdded);
    reset();
}

// A file that has been built again keeps its place, and one that no longer builds loses it.
void RunChoices::followShelf() {
    const KernelShelf& shelf = m_session.shelf();
    const QString previewed = qs(m_previewed->name);
    const bool previewsFile = m_previewed->role() == Role::User;
    m_request.kernels.removeIf([&](const QString& name) {
        return m_request.userKernel(name) && !canBeTimed(shelf.find(name), m_request.type);
    });
    m_request.userKernels = shelf.kernels();
    if (previewsFile) {
        const UserKernel::Shared kernel = shelf.find(previewed);
        m_previewed = canBeTimed(kernel, m_request.type) ? &kernel->kernel() : nullptr;
        m_previewed = &tunableKernel();
    }
    emit changed();
}

void RunChoices::addFile(const QString& file) {
    m_session.shelf().build(file);
    m_added << m_session.shelf().nameFor(file);
}

void RunChoices::chooseIfAdded(const UserKernel::Shared& kernel) {
    if (m_added.removeAll(kernel->name()) == 0 || m_request.kernels.contains(kernel->name()))
        return;
    if (canBeTimed(kernel, m_request.type))
        return toggle(kernel->kernel());
    const QString reason =
        kernel->runsHere()
            ? Text::tr("It is for the type %1.").arg(typeName(kernel->kernel().type()))
            : kernel->whyNoSpeed();
    emit noted(sentences({Text::tr("Left out: %1.").arg(kernel->name()), reason}));
}

QStringList RunChoices::chosenFiles() const {
    QStringList names = m_request.kernels;
    names.removeIf([this](const QString& name) {
        return !canBeTimed(m_request.userKernel(name), m_request.type);
    });
    return names;
}

Request RunChoices::request() const {
    Request request = m_request;
    request.userKernels.removeIf([this](const UserKernel::Shared& kernel) {
        return !m_request.kernels.contains(kernel->name());
    });
    for (NamedShape& each : request.shapes)
        each.form = m_form.value_or(each.form);
    // A sweep should pass quickly, but a network's total needs every layer.
    if (isSweep(request.shapes))
        request.budgetSeconds = 0.4;
    Tuning kept;
    for (const QString& name : m_request.kernels) {
        const Tuning own = applicable(m_request.tuning, m_request.kernel(name), Target::host());
        kept = {.mc = std::max(kept.mc, own.mc),
                .kc = std::max(kept.kc, own.kc),
                .nc = std::max(kept.nc, own.nc),
                .tile = own.tile ? own.tile : kept.tile,
                .prefetch = std::max(kept.prefetch, own.prefetch)};
    }
    request.tuning = kept;
    return request;
}

Subject RunChoices::preview() const {
    const auto work = [](const NamedShape& each) { return each.shape.operations(); };
    const NamedShape& largest = *std::ranges::max_element(m_request.shapes, {}, work);
    return {.kernel = m_previewed,
            .shape = largest.shape,
            .tuning = m_request.tuning,
            .form = m_form.value_or(largest.form),
            .packsBOnce = m_request.weights.packed,
            .user = m_request.userKernel(qs(m_previewed->name))};
}

const Kernel& RunChoices::tunableKernel() const {
    if (m_previewed != nullptr && m_previewed->tunables().blocks)
        return *m_previewed;
    const Kernel* found = &kernelNamed("neon-packed", m_request.type);
    for (const QString& name : tunableRungs(m_request.type) + m_request.kernels) {
        if (const Kernel& kernel = m_request.kernel(name); kernel.tunables().blocks)
            found = &kernel;
    }
    return *found;
}

std::vector<TileShape> RunChoices::offeredTiles() const {
    std::vector<TileShape> tiles;
    for (const QString& name : QStringList(qs(tunableKernel().name)) + m_request.kernels) {
        const Subject subject{&m_request.kernel(name), {}};
        if (!subject.kernel->tunables().tile)
            continue;
        for (const TileShape tile : tilesOf(*subject.kernel, subject.target())) {
            if (std::ranges::count(tiles, tile) == 0)
                tiles.push_back(tile);
        }
    }
    return tiles;
}

bool RunChoices::hasWholeLadder() const {
    return std::ranges::all_of(ladderAndBest(m_request.type), [this](const QString& name) {
        return m_request.kernels.contains(name);
    });
}

QStringList RunChoices::ladderAndLibraries() const {
    QStringList names = ladderAndBest(m_request.type);
    if (!m_request.blasLibraries.isEmpty() && findKernel("blas", m_request.type) != nullptr)
        names << "blas";
    return names + chosenFiles();
}

void RunChoices::reset() {
    m_request = {.kernels = {},
                 .shapes = parseSizes(ladderSize()),
                 .blasLibraries = m_request.blasLibraries,
                 .userKernels = m_session.shelf().kernels()};
    m_request.kernels = ladderAndLibraries();
    m_form.reset();
    m_isNetwork = false;
    m_previewed = nullptr;
    previewTunableKernel();
}

void RunChoices::chooseLadder() {
    if (!hasWholeLadder())
        m_request.kernels = ladderAndLibraries();
    m_request.soakSeconds = 0;
    setShapes(parseSizes(ladderSize()));
}

void RunChoices::chooseSweep() {
    m_request.soakSeconds = 0;
    setShapes(parseSizes(usualSweep));
}

void RunChoices::adopt(const Request& tuned) {
    if (tuned.type != m_request.type || !m_request.kernels.contains(tuned.kernels.front()))
        m_request.kernels = tuned.kernels;
    if (tuned.type != m_request.type)
        m_request.shapes = tuned.shapes;
    m_request.type = tuned.type;
    m_request.tuning = tuned.tuning;
    m_previewed = &m_request.kernel(tuned.kernels.front());
    emit changed();
}

void RunChoices::toggle(const Kernel& kernel) {
    const QString name = qs(kernel.name);
    const UserKernel::Shared user = m_request.userKernel(name);
    // Only its trace knows the tiles of a file with loops of its own.
    if (user ? user->kind() == UserKernel::Kind::Microkernel : kernel.role() != Role::Foreign)
        m_previewed = &kernel;
    if (m_request.kernels.contains(name)) {
        m_request.kernels.removeOne(name);
    } else if (user ? user->runsHere() : kernel.runsOn(Target::host())) {
        m_request.kernels << name;
        // In the catalogue's order, and then the files.
        std::ranges::sort(m_request.kernels, {}, [this](const QString& each) {
            return std::pair(m_request.userKernel(each)
                                 ? PTRDIFF_MAX
                                 : &m_request.kernel(each) - catalogue().data(),
                             each);
        });
    }
    emit changed();
}

void RunChoices::toggleWholeLadder() {
    m_request.kernels =
        hasWholeLadder() ? QStringList() : ladderAndBest(m_request.type) + chosenFiles();
    emit changed();
}

void RunChoices::previewTunableKernel() {
    m_previewed = &tunableKernel();
    emit changed();
}

void RunChoices::setShapes(const QList<NamedShape>& shapes) {
    m_session.check({.kernels = {"best"}, .shapes = shapes, .type = m_request.type});
    m_request.shapes = shapes;
    m_isNetwork = false;
    emit changed();
}

void RunChoices::setNetwork(const QList<NamedShape>& layers) {
    setShapes(layers);
    m_isNetwork = !isSweep(layers);
    leaveOutRungsForNetwork();
    emit changed();
}

// The slow rungs would take minutes over a network.
void RunChoices::leaveOutRungsForNetwork() {
    if (!m_isNetwork || !hasWholeLadder())
        return;
    m_request.kernels.removeIf(
        [this](const QString& name) { return m_request.kernel(name).role() == Role::Rung; });
    m_previewed = &kernelNamed("best", m_request.type);
}

void RunChoices::setForm(std::optional<Form> form) {
    m_form = form;
    emit changed();
}

void RunChoices::setWeights(Weights weights) {
    m_request.weights = weights;
    emit changed();
}

void RunChoices::setSoakSeconds(double seconds) {
    m_request.soakSeconds = seconds;
    emit changed();
}

void RunChoices::setType(ElementType type) {
    if (type == m_request.type)
        return;
    m_request.type = type;
    m_request.kernels = ladderAndLibraries();
    m_request.tuning = {};
    m_previewed = nullptr;
    m_previewed = &tunableKernel();
    leaveOutRungsForNetwork();
    emit changed();
}

void RunChoices::setThreads(int threads) {
    m_request.threads = threads;
    emit changed();
}

void RunChoices::setCoreKind(int kind) {
    m_request.coreKind = kind;
    emit changed();
}

void RunChoices::setTuning(const Tuning& tuning) {
    m_request.tuning = tuning;
    emit changed();
}

void RunChoices::setTile(std::optional<TileShape> tile) {
    m_request.tuning.tile = tile;
    const auto hasTile = [this](const Kernel& kernel, const Target& target) {
        return kernel.tunables().tile && applicable(m_request.tuning, kernel, target).tile;
    };
    for (const QString& name : std::as_const(m_request.kernels)) {
        const Kernel& kernel = m_request.kernel(name);
        if (!hasTile(*m_previewed, preview().target()) && hasTile(kernel, Target::host()))
            m_previewed = &kernel;
    }
    emit changed();
}

} // namespace gemmscope
