#include "app/pages/run_choices.h"

#include "core/request/parse.h"
#include "core/request/shape_file.h"
#include "core/text/text.h"
#include "core/tune/tuner.h"

namespace gemmscope {

RunChoices::RunChoices(Shell& shell, const QStringList& blasLibraries) : m_shell(shell) {
    m_request.blasLibraries = blasLibraries;
    reset();
}

void RunChoices::reset() {
    m_request = {.kernels = ladderAndBest(ElementType::F32),
                 .shapes = parseSizes("32..1024"),
                 .blasLibraries = m_request.blasLibraries};
    if (!m_request.blasLibraries.isEmpty())
        m_request.kernels << "blas";
    m_previewed = nullptr;
    m_previewed = &tunableKernel();
}

void RunChoices::setShapes(const QList<NamedShape>& shapes) {
    m_shell.check({.kernels = {"best"}, .shapes = shapes, .type = m_request.type});
    m_request.shapes = shapes;
}

void RunChoices::adopt(const Request& tuned) {
    if (tuned.type != m_request.type || !m_request.kernels.contains(tuned.kernels.front()))
        m_request.kernels = tuned.kernels;
    if (tuned.type != m_request.type)
        m_request.shapes = tuned.shapes;
    m_request.type = tuned.type;
    m_request.tuning = tuned.tuning;
    m_previewed = &kernelNamed(tuned.kernels.front(), tuned.type);
}

Request RunChoices::request() const {
    Request request = m_request;
    // A sweep should pass quickly, but a network's total needs every layer.
    if (isSweep(request.shapes))
        request.budgetSeconds = 0.4;
    Tuning& kept = request.tuning = {};
    for (const QString& name : request.kernels) {
        const Tuning own =
            applicable(m_request.tuning, kernelNamed(name, request.type), Target::host());
        kept = {std::max(kept.mc, own.mc), std::max(kept.kc, own.kc), std::max(kept.nc, own.nc),
                own.tile ? own.tile : kept.tile, std::max(kept.prefetch, own.prefetch)};
    }
    return request;
}

Subject RunChoices::preview() const {
    return {m_previewed,
            std::ranges::max(m_request.shapes, {},
                             [](const NamedShape& each) {
        return each.shape.operations();
    }).shape,
            m_request.tuning};
}

// The one on show if it has parameters, or else the last chosen one that has.
const Kernel& RunChoices::tunableKernel() const {
    const Kernel* found = &kernelNamed("neon-packed", m_request.type);
    for (const QString& name : tunableRungs(m_request.type) + m_request.kernels) {
        if (const Kernel& kernel = kernelNamed(name, m_request.type); kernel.tunables().blocks)
            found = &kernel;
    }
    return m_previewed != nullptr && m_previewed->tunables().blocks ? *m_previewed : *found;
}

void RunChoices::toggle(const Kernel& kernel) {
    if (kernel.role() != Role::Foreign)
        m_previewed = &kernel;
    const QString name = qs(kernel.name);
    if (!kernel.runsOn(Target::host()) || m_request.kernels.removeOne(name))
        return;
    m_request.kernels << name;
    std::ranges::sort(m_request.kernels, {},
                      [&](const QString& each) { return &kernelNamed(each, m_request.type); });
}

SheetContents RunChoices::kernelsSheet() {
    QList<Choice> runnable;
    QList<Choice> others;
    QList<Choice> tuned;
    for (const Kernel& kernel : catalogue()) {
        const QString name = qs(kernel.name);
        if (kernel.type() != m_request.type ||
            (m_shell.kiosk && kernel.role() == Role::Foreign && m_request.blasLibraries.isEmpty()))
            continue;
        const bool runs = kernel.runsOn(Target::host());
        if (!runs && kernel.role() == Role::Tuned) // its rung already says what the CPU lacks
            continue;
        (kernel.role() == Role::Tuned ? tuned
         : runs                       ? runnable
                                      : others)
            << Choice{.text = name,
                      .action = [this, &kernel] { toggle(kernel); },
                      .style =
                          runs ? Choice::chosenIf(m_request.kernels.contains(name)) : Choice::Faded,
                      .note = whyUnavailable(kernel),
                      .kernel = runs ? name : QString()};
    }
    const bool all =
        std::ranges::all_of(ladderAndBest(m_request.type), [this](const QString& name) {
        return m_request.kernels.contains(name);
    });
    runnable << Choice{all ? Text::tr("Choose none") : Text::tr("Choose all"), [this, all] {
        m_request.kernels = all ? QStringList() : ladderAndBest(m_request.type);
    }, Choice::Tab};
    return {qs(m_previewed->name) + ": " + ideaOf(*m_previewed), {{runnable + others + tuned, 4}}};
}

SheetContents RunChoices::sizesSheet() {
    const auto choose = [this](const QList<NamedShape>& shapes) { setShapes(shapes); };
    QList<Choice> networks;
    for (const auto& [label, preset] : {std::pair(QString("MobileNet v1"), shapePresets[0]),
                                        {Text::tr("Language model"), shapePresets[1]}}) {
        const QList<NamedShape> shapes = readShapes(preset).shapes;
        networks << Choice{label, [=] { choose(shapes); },
                           Choice::chosenIf(shapes == m_request.shapes)};
    }
    QList<Choice> soaks;
    if (!m_shell.kiosk) {
        networks << Choice{Text::tr("CSV file…"), [this] {
            pushFilePicker(m_shell, {"*.csv", "*.tsv", "*.txt"}, [this](const QString& file) {
                const ShapeFile read = readShapes(file);
                setShapes(read.shapes);
                m_shell.sheet().back();
                if (!read.notes.isEmpty())
                    m_shell.notify(read.notes.join(' '));
            });
        }};
        for (const int minutes : {0, 1, 10, 60})
            soaks << Choice{minutes == 0 ? Text::tr("Run once")
                                         : Text::tr("Soak for %1 min").arg(minutes),
                            [this, minutes] { m_request.soakSeconds = 60.0 * minutes; },
                            Choice::chosenIf(m_request.soakSeconds == 60.0 * minutes)};
    }
    return {Text::tr("Sizes"),
            {{sizeChoices(m_shell,
                          {"32..1024", m_shell.kiosk ? "64..2048" : "64..4096", "248..264:1",
                           "4..64:4", "256", "1024", "100x37x512"},
                          m_request.shapes, choose),
              4},
             {networks},
             {soaks}}};
}

SheetContents RunChoices::typeSheet() {
    const auto chooseType = [this](ElementType type) {
        if (std::exchange(m_request.type, type) == type)
            return;
        m_request.kernels = ladderAndBest(type);
        m_request.tuning = {};
        m_previewed = nullptr;
        m_previewed = &tunableKernel();
    };
    const Topology& topology = Topology::host();
    QList<Choice> threads;
    for (int count = 1; count <= topology.usableThreads; ++count) {
        if (count <= 4 || count == 6 || std::has_single_bit(unsigned(count)) ||
            count == topology.usableThreads)
            threads << Choice{threadsText(count), [this, count] { m_request.threads = count; },
                              Choice::chosenIf(m_request.threads == count)};
    }
    QList<Choice> cores;
    for (int kind = 0; topology.kinds.size() > 1 && kind < std::ssize(topology.kinds); ++kind)
        cores << Choice{QString::fromStdString(topology.kinds[std::size_t(kind)].name),
                        [this, kind] { m_request.coreKind = kind; },
                        Choice::chosenIf(m_request.coreKind == kind)};
    return {Text::tr("Type and threads"),
            {{typeChoices(m_request.type, chooseType)},
             {threads, threads.size() > 4 ? 4 : 0},
             {cores}}};
}

std::vector<TileShape> RunChoices::offeredTiles() const {
    std::vector<TileShape> tiles;
    for (const QString& name : QStringList(qs(tunableKernel().name)) + m_request.kernels) {
        const Subject subject{&kernelNamed(name, m_request.type), {}};
        for (const TileShape tile : subject.kernel->tunables().tile
                                        ? tilesOf(*subject.kernel, subject.target())
                                        : std::vector<TileShape>()) {
            if (std::ranges::count(tiles, tile) == 0)
                tiles.push_back(tile);
        }
    }
    return tiles;
}

Choice RunChoices::kernelsButton() {
    const QStringList& kernels = m_request.kernels;
    return {kernels.size() == 1 ? kernels.front() : Text::tr("%1 chosen").arg(kernels.size()),
            [this] { m_shell.sheet().open([this] { return kernelsSheet(); }); }, Choice::Plain,
            Text::tr("Kernels")};
}

Choice RunChoices::sizesButton() {
    return {sizesText(m_request.shapes) + (m_request.soakSeconds > 0 ? " ↻" : ""), [this] {
        m_shell.sheet().open([this] { return sizesSheet(); });
    }, Choice::Plain, Text::tr("Sizes")};
}

Choice RunChoices::typeButton() {
    return {typeName(m_request.type) + " · " + threadsText(m_request.threads), [this] {
        m_shell.sheet().open([this] { return typeSheet(); });
    }, Choice::Plain, Text::tr("Type")};
}

Choice RunChoices::blocksButton() {
    Subject subject = preview();
    subject.kernel = &tunableKernel();
    const Blocking blocks = subject.plan().blocking;
    const Tuning& set = m_request.tuning;
    const auto open = [this] {
        m_previewed = &tunableKernel();
        m_shell.sheet().open([this] {
            return SheetContents{Text::tr("Cache blocks, shown for %1").arg(qs(m_previewed->name)),
                                 blockRows(m_shell, m_request.tuning, preview().plan(), [] {})};
        });
    };
    return {QString("%1 · %2 · %3")
                .arg(set.mc.value_or(blocks.mc))
                .arg(set.kc.value_or(blocks.kc))
                .arg(set.nc.value_or(blocks.nc)),
            open, Choice::Plain, Text::tr("Blocks mc · kc · nc")};
}

Choice RunChoices::tileButton() {
    // Shows a kernel that has the chosen tile.
    const auto showOwner = [this] {
        for (const QString& name : m_request.kernels) {
            const Subject subject = preview();
            const Kernel& kernel = kernelNamed(name, m_request.type);
            if (!applicable(subject.tuning, *m_previewed, subject.target()).tile &&
                kernel.tunables().tile && applicable(subject.tuning, kernel, Target::host()).tile)
                m_previewed = &kernel;
        }
    };
    const auto open = [=, this] {
        m_previewed = &tunableKernel();
        m_shell.sheet().open([=, this] {
            return SheetContents{Text::tr("Register tile mr × nr, for the kernels that have it"),
                                 {{tileChoices(m_request.tuning, offeredTiles(), showOwner), 4}}};
        });
    };
    const std::optional<TileShape>& tile = m_request.tuning.tile;
    return {tile ? tileText(*tile) : Text::tr("default"), open, Choice::Plain,
            Text::tr("Register tile")};
}

} // namespace gemmscope
