#include "core/lab/user_kernel.h"

#include "core/lab/builder.h"
#include "core/lab/description.h"
#include "core/lab/user_assembly.h"
#include "core/machine/machine.h"
#include "core/rivals/patience.h"
#include "kernels/run/wrapped_microkernel.h"

#include <QDir>
#include <QMutex>

#include <cxxabi.h>

namespace gemmscope {
namespace {

constexpr double usualMemoryOfKernel = 1 << 30;

// The planner tells a rung by its having loops.
void neverCalledHere(const Product& /*product*/, const ladder::Job& /*job*/) {
    qFatal("A user's kernel runs only in gemmscope-lab.");
}

QString demangled(const QString& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(symbol.toUtf8().constData(), nullptr, nullptr, nullptr), std::free);
    return name != nullptr && symbol.startsWith("_Z") ? QString::fromUtf8(name.get()) : symbol;
}

// Why nothing can be planned for it. Empty if it can.
QString whyUnplannable(const lab::Description& description) {
    constexpr int mostSums = WrappedMicrokernel::mostSums;
    const bool packs = description.reads == Reads::Packed;
    for (const TileShape tile : std::span(description.tiles).first(description.tileCount)) {
        if (tile.mr < 1 || tile.nr < 1 || (packs && Index{tile.mr} * tile.nr > mostSums))
            return Text::tr("The tile %1 is out of range: MR and NR must be at least 1, and MR×NR "
                            "at most %2.")
                .arg(tileText(tile))
                .arg(mostSums);
    }
    const auto [mc, kc, nc] = description.blocking;
    if (std::min({mc, kc, nc}) < 0)
        return Text::tr("MC, KC and NC must not be negative.");
    return {};
}

} // namespace

struct UserKernel::Parts {
    Parts(const UserSource& source, const QString& name, const Watch& watch)
        : workshop(source, name)
        , built(Builder::build(workshop, watch))
        , nameOfRow(name.toStdString()) {}

    Workshop workshop;
    Builder::Built built;

    std::string nameOfRow;
    std::vector<Microkernel> microkernels;
    Family family;
    Kernel row = {};

    QMutex guardOfAssemblies;
    std::optional<Assembly> assemblies[2]; // by whether they are for x86
};

UserKernel::UserKernel(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

UserKernel::~UserKernel() = default;

UserKernel::Shared UserKernel::build(const UserSource& source, const Watch& watch,
                                     const QString& name) {
    const std::shared_ptr<UserKernel> kernel(new UserKernel(std::make_unique<Parts>(
        source, name.isEmpty() ? QFileInfo(source.path).fileName() : name, watch)));
    kernel->describe(watch);
    return kernel;
}

// Loads it, to learn its tiles and blocks.
void UserKernel::describe(const Watch& watch) {
    Parts& parts = *m_parts;
    const Survey& survey = parts.built.survey;
    const bool isNative = survey.instructionSet->runsHere();
    lab::Description description;
    try {
        description = start("describe", isNative ? Backend::Native : Backend::Model, watch)
                          ->ask<lab::Description>(lab::Describe{.bindsNow = !isNative},
                                                  Patience::usualGrace());
    } catch (const ChildLost& lost) {
        if (lost.cause() == ChildLost::Cause::Stopped)
            throw;
        throw FailedToLoad(sentences(
            {Text::tr("%1 failed while it was being loaded.").arg(name()), lost.message()}));
    }

    const DiagnosticReader reader(parts.workshop, survey);
    const QString error = QString::fromLocal8Bit(description.error.data());
    if (error.contains("undefined symbol: "))
        reader.failWith({reader.undefined(demangled(error.section("undefined symbol: ", 1)))});
    if (!error.isEmpty())
        throw Refusal(
            Text::tr("%1 was compiled, but cannot be loaded: %2. If programs may not run "
                     "from %3, name another folder with TMPDIR.")
                .arg(name(),
                     error.section(".so: ", error.startsWith(parts.workshop.path({})) ? 1 : 0),
                     QDir::tempPath()));
    if (const QString why = whyUnplannable(description); !why.isEmpty())
        reader.failWith({{.file = name(), .message = why}});

    for (const TileShape tile : std::span(description.tiles).first(description.tileCount))
        parts.microkernels.push_back({.tile = tile,
                                      .group = description.group,
                                      .readsA = description.reads,
                                      .readsB = description.reads,
                                      .scaling = description.scaling,
                                      .ownLoops = neverCalledHere});
    parts.family = {.microkernels = parts.microkernels,
                    .order = description.order,
                    .blocking = description.blocking};
    if (description.prefetch >= 0)
        parts.family.prefetch = description.prefetch;
    parts.row = {parts.nameOfRow,
                 {Role::User, survey.type, survey.instructionSet->needs, parts.nameOfRow,
                  isNative ? &parts.family : nullptr, &parts.family},
                 QT_TRANSLATE_NOOP("Text", "Your own kernel")};
}

UserKernel::Kind UserKernel::kind() const {
    return m_parts->microkernels.front().readsA == Reads::Packed ? Kind::Microkernel : Kind::Gemm;
}

bool UserKernel::isPlainGemm() const {
    return kind() == Kind::Gemm && !m_parts->built.survey.isLikeRung;
}

const QString& UserKernel::name() const {
    return m_parts->workshop.name();
}

const UserSource& UserKernel::source() const {
    return m_parts->workshop.source();
}

const QList<Diagnostic>& UserKernel::warnings() const {
    return m_parts->built.warnings;
}

const Kernel& UserKernel::kernel() const {
    return m_parts->row;
}

QString UserKernel::whyNoSpeed() const {
    if (kernel().code.native != nullptr)
        return {};
    return Text::tr("It has no speed here, and runs only on the model: %1.")
        .arg(whyUnavailable(kernel()));
}

const QStringList& UserKernel::unmodelled() const {
    return m_parts->built.unmodelled;
}

QString UserKernel::timedLibrary() const {
    return m_parts->built.survey.instructionSet->runsHere()
               ? m_parts->workshop.path(Builder::timedLibrary)
               : QString();
}

QString UserKernel::tracedLibrary() const {
    return m_parts->workshop.path(Builder::tracedLibrary);
}

std::unique_ptr<ChildProcess> UserKernel::start(const QString& job, Backend backend,
                                                const Watch& watch, const QStringList& more) const {
    const QString library = backend == Backend::Native ? timedLibrary() : tracedLibrary();
    auto child = std::make_unique<ChildProcess>("gemmscope-lab",
                                                QStringList{job, library, name()} + more, watch);
    child->limitMemory(memoryAllowed(0));
    return child;
}

// It may copy its matrices a few times over, but leaves the rest of the machine room to breathe.
double UserKernel::memoryAllowed(double bytesOfMatrices) {
    const double spare = (availableMemory() - bytesOfMatrices) / 2;
    constexpr double forTheHelperItself = 64 << 20;
    return bytesOfMatrices +
           std::max(std::min(usualMemoryOfKernel + 3 * bytesOfMatrices, spare), forTheHelperItself);
}

UserKernel::Assembly UserKernel::assembly(bool isX86) const {
    const Builder::Built& built = m_parts->built;
    const InstructionSet& set = *built.survey.instructionSet;
    if (!set.runsHere())
        return set.suits(isX86) ? built.assembly : Assembly();

    const QMutexLocker lock(&m_parts->guardOfAssemblies);
    std::optional<Assembly>& assembly = m_parts->assemblies[int(isX86)];
    if (!assembly)
        assembly = compileToAssembly(m_parts->workshop, built.survey, built.compiler, isX86);
    return *assembly;
}

QStringList namesOfFiles(const QStringList& paths) {
    const auto ending = [](const QString& path, int parts) {
        return QFileInfo(path).absoluteFilePath().section('/', -parts);
    };
    QStringList names;
    for (const QString& path : paths) {
        int parts = 1;
        const auto isNamesake = [&](const QString& other) {
            return ending(other, parts) == ending(path, parts) &&
                   QFileInfo(other).absoluteFilePath() != QFileInfo(path).absoluteFilePath();
        };
        while (std::ranges::any_of(paths, isNamesake))
            ++parts;
        names << ending(path, parts);
    }
    return names;
}

} // namespace gemmscope
