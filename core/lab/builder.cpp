#include "core/lab/builder.h"

namespace gemmscope {
namespace {

QStringList unknownIntrinsicsIn(const QString& messages) {
    QStringList names = undeclaredNamesIn(messages);
    names.removeIf([](const QString& name) { return !looksLikeIntrinsic(name); });
    return names;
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

ToolRun::Report Builder::buildTraced(Recipe::Intrinsics intrinsics) const {
    ToolRun::Report report =
        m_workshop.start(m_recipe.instrumenting(intrinsics, "instrumented.s")).wait(m_watch);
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
    ToolRun timing = m_workshop.start(m_recipe.timed(timedLibrary));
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
    const ToolRun::Report traced = buildTraced(Recipe::Intrinsics::Modelled);
    if (traced.succeeded) {
        m_built.warnings = m_reader.read(traced.messages);
        return;
    }
    const QStringList unknown = unknownIntrinsicsIn(traced.messages);
    if (unknown.isEmpty() && m_built.survey.hasAssembly)
        m_reader.fail(traced.messages,
                      Text::tr("The model has no inline assembly: that runs only on its own CPU."));
    if (unknown.isEmpty())
        m_reader.fail(traced.messages);

    // The other errors may only follow from these.
    QList<Diagnostic> diagnostics;
    for (Diagnostic diagnostic : m_reader.read(traced.messages)) {
        const auto name = std::ranges::find_if(unknown, [&](const QString& each) {
            return diagnostic.message.section(';', 0, 0).contains('\'' + each + '\'');
        });
        if (name == unknown.end() || !diagnostic.isError)
            continue;
        diagnostic.message = Text::tr("The model does not know %1.").arg(*name);
        diagnostics << diagnostic;
    }
    m_reader.failWith(diagnostics,
                      Text::tr("This CPU cannot run this file, so it runs on the model, which does "
                               "not have: %1. Check the spelling, or use other intrinsics.")
                          .arg(unknown.join(", ")));
}

} // namespace gemmscope
