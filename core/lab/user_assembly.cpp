#include "core/lab/user_assembly.h"

#include "core/code/assembly_reader.h"
#include "core/lab/kit/entry.h"
#include "core/lab/recipe.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

// Where a compiler looks for <headers>, in order.
QStringList headerFoldersOf(QStringList compiler, const Workshop& workshop, const Watch& watch) {
    compiler << "-E" << "-v" << "-x" << (workshop.source().isC() ? "c" : "c++") << "-";
    const QString said = workshop.start(compiler).wait(watch).messages;
    QStringList folders = said.section("#include <...> search starts here:", 1)
                              .section("End of search list.", 0, 0)
                              .split('\n', Qt::SkipEmptyParts);
    for (QString& folder : folders)
        folder = folder.trimmed();
    return folders;
}

// Compilers split a path in various ways, and escape what is not ASCII.
QString withNameOfKernel(const QString& assembly, const QString& name) {
    static const QRegularExpression directive(R"(^\s*(\.file\s+\d+)\s.*["/])" +
                                              QString(GEMMSCOPE_SNAPSHOT).section('/', -1) + '"');
    QStringList lines = assembly.split('\n');
    for (QString& line : lines) {
        if (const QRegularExpressionMatch match = directive.match(line); match.hasMatch())
            line = match.captured(1) + " \"" + name + '"';
    }
    return lines.join('\n');
}

} // namespace

std::optional<Compilation> listingFor(const Workshop& workshop, Survey survey, QStringList compiler,
                                      bool isX86, const Watch& watch) {
    const bool isForeign = isX86 != isThisMachineX86;
    // GCC has only its own architecture, and may be too old for an instruction set of that.
    if (!survey.isClang && (isForeign || !survey.instructionSet->runsHere())) {
        const QStringList clang = anyClang(workshop.source().isC());
        survey.isClang = !clang.isEmpty();
        compiler = survey.isClang ? clang : compiler;
    }
    if ((isForeign && !survey.isClang) || !survey.instructionSet->suits(isX86))
        return std::nullopt;
    const QStringList folders =
        isForeign ? headerFoldersOf(compiler, workshop, watch) : QStringList();
    return Recipe(workshop, survey, compiler).listing(isX86, folders, "listed.s");
}

UserKernel::Assembly assemblyMadeBy(const Workshop& workshop, const Compilation& listing,
                                    const Watch& watch) {
    const QStringList trimming = systemAwk()
                                 << "-f" << workshop.kit().path("kernels/listing/trim.awk")
                                 << workshop.path("listed.s");
    if (!workshop.start(trimming, "trimmed.s").wait(watch).succeeded)
        return {};
    const QString text = withNameOfKernel(workshop.read("trimmed.s"), workshop.name());
    const QStringList levels = listing.options.filter(QRegularExpression("^-O"));
    return {text, compilerOf(text) + ' ' + levels.back()};
}

UserKernel::Assembly compileToAssembly(const Workshop& workshop, const Survey& survey,
                                       const QStringList& compiler, bool isX86) try {
    const Watch unstoppable;
    const std::optional<Compilation> listing =
        listingFor(workshop, survey, compiler, isX86, unstoppable);
    if (!listing || !CompilerRun(workshop, *listing).wait(unstoppable).succeeded)
        return {};
    return assemblyMadeBy(workshop, *listing, unstoppable);
} catch (const UserError&) {
    return {};
}

} // namespace gemmscope
