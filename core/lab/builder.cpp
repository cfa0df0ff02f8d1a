#include "core/lab/builder.h"

#include "core/lab/user_assembly.h"

namespace gemmscope {
namespace {

// clang says this of an intrinsic that it knows, if its extension is not enabled.
constexpr const char* lacksExtension = "target feature";

QStringList unknownIntrinsicsIn(const QString& messages) {
    QStringList names = undeclaredNamesIn(messages);
    names.removeIf([](const QString& name) { return !looksLikeIntrinsic(name); });
    return names;
}

// Only the errors about those names, since the others may follow from them. `wording` takes one.
QList<Diagnostic> errorsAbout(const QStringList& names, const QList<Diagnostic>& diagnostics,
                              const QString& wording) {
    QList<Diagnostic> errors;
    for (Diagnostic diagnostic : diagnostics) {
        const auto name = std::ranges::find_if(names, [&](const QString& each) {
            return diagnostic.message.section(';', 0, 0).contains('\'' + each + '\'');
        });
        if (name == names.end() || !diagnostic.isError)
            continue;
        diagnostic.message = wording.arg(*name);
        errors << diagnostic;
    }
    return errors;
}

} // namespace

Builder::Builder(const Workshop& workshop, const Watch& watch)
    : m_workshop(workshop)
    , m_watch(watch)
    , m_recipe(workshop, m_built.survey, systemCompiler(workshop.source().isC()))
    , m_reader(workshop, m_built.survey) {
    m_built.compiler = m_recipe.compiler();
}

Builder::Built Builder::build(const Workshop& workshop, const Watch& watch) {
    if (workshop.source().flags.join(' ').contains("-fsanitize"))
        throw Refusal(Text::tr("A kernel cannot be built with -fsanitize. \"gemmscope check\" "
                               "finds its accesses out of bounds."));
    Builder builder(workshop, watch);
    builder.survey();
    if (builder.m_built.survey.instructionSet->runsHere())
        builder.buildForThisCpu();
    else
        builder.buildForModelAlone();
    return builder.m_built;
}

ToolRun::Report Builder::surveyWith(const QStringList& cpuFlags) {
    ToolRun::Report report =
        m_workshop.start(m_recipe.surveying(cpuFlags), "surveyed").wait(m_watch);
    m_built.survey = report.succeeded ? Survey::of(m_workshop.read("surveyed")) : Survey();
    return report;
}

// A file that has nothing for this CPU, as behind an #ifdef or an #error, may have for another.
void Builder::survey() {
    const auto hasFunction = [this] { return m_built.survey.function != Survey::Function::None; };
    const ToolRun::Report report = surveyWith(flagsForThisCpu());
    if (hasFunction())
        return;
    const Survey forThisCpu = m_built.survey;
    for (const InstructionSet& set : InstructionSet::all()) {
        if (set.runsHere() || !m_workshop.source().text.contains(set.header))
            continue;
        surveyWith(set.flagsToPretend());
        if (hasFunction()) {
            m_built.survey.instructionSet = std::max(m_built.survey.instructionSet, &set);
            return;
        }
    }
    m_built.survey = forThisCpu;
    if (!report.succeeded)
        m_reader.fail(report.messages);

    // A mistake of syntax can hide the function, and then the compiler has more to say.
    const ToolRun::Report compiled = buildTraced(Recipe::Intrinsics::Modelled);
    if (compiled.succeeded)
        m_reader.failWith({m_reader.noFunction()});
    m_reader.fail(compiled.messages);
}

Compilation Builder::instrumenting(Recipe::Intrinsics intrinsics) const {
    return m_recipe.instrumenting(intrinsics, "instrumented.s");
}

ToolRun::Report Builder::buildTraced(Recipe::Intrinsics intrinsics) const {
    ToolRun::Report report = CompilerRun(m_workshop, instrumenting(intrinsics)).wait(m_watch);
    const auto goOn = [&](const QStringList& command, const QString& output) {
        if (!report.succeeded)
            return;
        const ToolRun::Report next = m_workshop.start(command, output).wait(m_watch);
        report = {next.succeeded, report.messages + next.messages};
    };
    goOn(m_recipe.reporting("instrumented.s"), "reporting.s");
    goOn(m_recipe.linkingTraced("reporting.s", tracedLibrary), {});
    return report;
}

void Builder::buildForThisCpu() {
    using enum Recipe::Intrinsics;
    const Compilation forTiming = m_recipe.timed(timedLibrary);
    precompile(m_workshop, {forTiming, instrumenting(Modelled)}, m_watch);
    CompilerRun timing(m_workshop, forTiming);
    ToolRun::Report traced = buildTraced(Modelled);
    const ToolRun::Report timed = timing.wait(m_watch);
    if (!timed.succeeded)
        m_reader.fail(timed.messages);
    m_built.warnings = m_reader.read(timed.messages);
    if (traced.succeeded)
        return;

    // The file is sound, so the fault is the model's.
    m_built.unmodelled = unknownIntrinsicsIn(traced.messages);
    if (m_built.survey.instructionSet->scaling() == Scaling::Fixed &&
        !m_built.unmodelled.isEmpty() && buildTraced(BesideReal).succeeded)
        return;
    if (m_built.unmodelled.isEmpty())
        m_built.unmodelled = m_built.survey.intrinsics;
    traced = buildTraced(Real);
    if (!traced.succeeded)
        m_reader.fail(traced.messages);
}

void Builder::buildForModelAlone() {
    using enum Recipe::Intrinsics;
    const bool isX86 = m_built.survey.instructionSet->suits(true);
    const std::optional<Compilation> listing =
        listingFor(m_workshop, m_built.survey, m_built.compiler, isX86, m_watch);
    precompile(m_workshop, {listing.value_or(Compilation()), instrumenting(Modelled)}, m_watch);
    std::optional<CompilerRun> forItsCpu;
    if (listing)
        forItsCpu.emplace(m_workshop, *listing);
    const ToolRun::Report traced = buildTraced(Modelled);
    const ToolRun::Report real = forItsCpu ? forItsCpu->wait(m_watch) : ToolRun::Report();

    if (listing && !real.succeeded)
        failIfReallyWrong(*listing, real.messages);
    if (!traced.succeeded)
        failOnModel(traced.messages, real.succeeded || real.messages.contains(lacksExtension));
    if (listing && real.succeeded) {
        m_built.warnings = m_reader.read(real.messages);
        m_built.assembly = assemblyMadeBy(m_workshop, *listing, m_watch);
        return;
    }
    m_built.warnings = m_reader.read(traced.messages);
    m_built.warnings.prepend(
        {.file = m_workshop.name(),
         .isError = false,
         .message = Text::tr("It was compiled only for the model, which takes some code that a "
                             "real compiler refuses. Compiling it for its own CPU needs clang 19 "
                             "or later, and headers and options that suit that CPU.")});
}

// Returns if the fault may lie with this machine's compiler or headers, or with our options.
void Builder::failIfReallyWrong(const Compilation& listing, const QString& messages) const {
    const Survey& survey = m_built.survey;
    QList<Diagnostic> diagnostics = m_reader.read(messages);
    diagnostics.removeIf([&](const Diagnostic& each) {
        // Its CPU may have extensions that we did not enable. But SME brings no SVE with it.
        const bool mayBeOurs = each.message.contains(lacksExtension) &&
                               survey.instructionSet->scaling() != Scaling::Sme;
        return mayBeOurs || (survey.isLikeRung && each.line == 0);
    });
    if (std::ranges::none_of(diagnostics, &Diagnostic::isError) ||
        messages.contains("file not found") || !compilesHeadersAlone(m_workshop, listing, m_watch))
        return;
    const QList<Diagnostic> misspelt =
        errorsAbout(unknownIntrinsicsIn(messages), diagnostics,
                    Text::tr("The compiler does not know %1. Check its spelling, and that its "
                             "header is included."));
    m_reader.failWith(misspelt.isEmpty() ? diagnostics : misspelt);
}

void Builder::failOnModel(const QString& messages, bool isReallyRight) const {
    const QStringList unknown = unknownIntrinsicsIn(messages);
    const QString whose = isReallyRight
                              ? Text::tr("It compiles for its own CPU. But this one cannot run it, "
                                         "so it must keep to what the model has.")
                              : Text::tr("This CPU cannot run it, so it must keep to what the "
                                         "model has.");
    const QList<Diagnostic> lacking =
        errorsAbout(unknown, m_reader.read(messages),
                    isReallyRight ? Text::tr("%1 is not modelled.")
                                  : Text::tr("%1 is misspelt, or not modelled."));
    if (!lacking.isEmpty())
        m_reader.failWith(lacking, whose);
    if (m_built.survey.hasAssembly)
        m_reader.fail(messages,
                      Text::tr("The model has no inline assembly: that runs only on its own CPU."));
    m_reader.fail(messages, isReallyRight ? whose : QString());
}

} // namespace gemmscope
