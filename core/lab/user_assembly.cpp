#include "core/lab/user_assembly.h"

#include "core/code/assembly_reader.h"
#include "core/lab/kit/entry.h"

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

UserKernel::Assembly compileToAssembly(const Workshop& workshop, const Builder::Built& built,
                                       bool isX86) try {
    Survey survey = built.survey;
    QStringList compiler = built.compiler;
    const bool isForeign = isX86 != isThisMachineX86;
    if (isForeign && !survey.isClang) {
        compiler = anyClang(workshop.source().isC());
        survey.isClang = true;
    }
    if (compiler.isEmpty() || !survey.instructionSet->suits(isX86))
        return {};

    const Watch unstoppable;
    const QStringList folders =
        isForeign ? headerFoldersOf(compiler, workshop, unstoppable) : QStringList();
    const QStringList compiling =
        Recipe(workshop, survey, compiler).listing(isX86, folders, "listed.s");
    const QStringList trimming{"awk", "-f", workshop.path("kernels/listing/trim.awk"),
                               workshop.path("listed.s")};
    if (!workshop.start(compiling).wait(unstoppable).succeeded ||
        !workshop.start(trimming, "trimmed.s").wait(unstoppable).succeeded)
        return {};
    const QString text = withNameOfKernel(workshop.read("trimmed.s"), workshop.name());
    const QStringList levels = compiling.filter(QRegularExpression("^-O"));
    return {text, compilerOf(text) + ' ' + levels.back()};
} catch (const UserError&) {
    return {};
}

} // namespace gemmscope
