#include "core/lab/recipe.h"

#include "core/lab/kit/entry.h"
#include "core/results/files.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

QStringList wordsOfFlags(const char* flags) {
    return QString(flags).split(' ', Qt::SkipEmptyParts);
}

QString includesOf(const QStringList& headers) {
    QString lines;
    for (const QString& header : headers)
        lines += "#include <" + header + ">\n";
    return lines;
}

// clang gives what is inlined from a function without debugging information the line of the call.
// So an access inside std::copy or a vector's [] belongs to the user's line.
QString standardLibraryWithoutLines(QStringList headers) {
    headers.removeIf([](const QString& each) { return each.contains('.') || each == "cassert"; });
    return "#pragma clang attribute push(__attribute__((nodebug)), apply_to = "
           "hasType(functionType))\n" +
           includesOf(headers) + "#pragma clang attribute pop\n";
}

} // namespace

Recipe::Recipe(const Workshop& workshop, const Survey& survey, QStringList compiler)
    : m_workshop(workshop)
    , m_survey(survey)
    , m_compiler(std::move(compiler)) {}

// In line tables and __FILE__, our files are named from the project's root, and the user's from
// their folder. The later of two maps wins.
QStringList Recipe::start() const {
    QStringList command = m_compiler;
    command << "-iquote" << m_workshop.kit().path({}) << "-iquote" << m_workshop.path({})
            << "-iquote" << m_workshop.usersFolder() << "-fPIC"
            << "-fvisibility=hidden" << "-pthread" << "-fdiagnostics-color=never";
    if (m_workshop.usersFolder() != "/" && !m_workshop.usersFolder().contains('='))
        command << "-ffile-prefix-map=" + m_workshop.usersFolder() + "/=";
    command << "-ffile-prefix-map=" + m_workshop.kit().path({}) + '='
            << "-ffile-prefix-map=" + m_workshop.path({}) + '=';
    if (!m_workshop.name().contains('=')) // for the message of an assert
        command << "-fmacro-prefix-map=" + m_workshop.path(GEMMSCOPE_SNAPSHOT) + '=' +
                       m_workshop.name();
    return command;
}

// In C, a plain `inline` would otherwise leave a function undefined wherever it is not inlined.
QStringList Recipe::language() const {
    if (m_workshop.source().isC())
        return {"-fgnu89-inline"};
    QStringList flags{"-std=gnu++20", "-Drestrict=__restrict"};
    // Most of a rung's time would go into headers. The macro has clang's <immintrin.h> leave out
    // the instruction sets that are not enabled.
    if (m_survey.isLikeRung && std::ranges::all_of(m_survey.systemHeaders, isHeaderOfIntrinsics))
        flags << "-isystem" << m_workshop.kit().path("core/lab/kit/quick") << "-D__SCE__";
    return flags;
}

QStringList Recipe::warnings() const {
    QStringList flags{"-Wall", "-Wno-unused-function", "-Wno-psabi"};
    if (m_workshop.source().isC())
        flags << "-Werror=implicit-function-declaration";
    // What clang only warns about in the use of ZA or of a mode is an illegal instruction.
    if (m_survey.isClang)
        return flags << wordsOfFlags("-Werror=undefined-arm-za -Werror=undefined-arm-streaming "
                                     "-fno-caret-diagnostics -ferror-limit=200 -Qunused-arguments "
                                     "-Wno-unknown-warning-option -Wno-aarch64-sme-attributes "
                                     "-Wsource-uses-openmp");
    return flags << wordsOfFlags("-fno-diagnostics-show-caret -fdiagnostics-column-unit=byte "
                                 "-ftrack-macro-expansion=0 -fmax-errors=200");
}

// A copy of a rung gets the rung's, and so runs as fast.
QStringList Recipe::cpuFlags(bool isX86) const {
    const InstructionSet& set = *m_survey.instructionSet;
    const bool isTunedToThisCpu = !m_survey.isLikeRung && isX86 == isThisMachineX86 &&
                                  set.runsHere() && set.scaling() != Scaling::Sme;
    return isTunedToThisCpu ? flagsForThisCpu() : wordsOfFlags(set.flags);
}

// For a copy of a rung, these are kernel_flags and rung_flags of kernels/.
QStringList Recipe::optimisation(bool isX86) const {
    QStringList flags = cpuFlags(isX86) << "-O3";
    if (!m_survey.mayVectorise)
        flags << "-fno-tree-vectorize" << "-fno-tree-slp-vectorize";
    if (!m_survey.isLikeRung)
        return flags;
    flags << (isX86 ? "-ffp-contract=off" : "-ffixed-x18");
    if (m_survey.isClang)
        flags << "-mllvm" << "-unroll-runtime=false";
    if (m_survey.isClang && m_survey.compilerVersion >= 18 && isX86 && isThisMachineX86)
        flags << "-mno-scatter" << "-mno-gather";
    return flags;
}

// As kernels/model/compile. But GCC's address sanitizer leaves out a store to what has just been
// loaded, as in c[i] += x, and its thread sanitizer does not.
QStringList Recipe::instrumentation() const {
    QStringList flags = wordsOfFlags(
        "-O1 -gdwarf-4 -fno-optimize-sibling-calls -fno-unroll-loops -U_FORTIFY_SOURCE");
    if (m_survey.isClang)
        return flags << wordsOfFlags(
                   "-g1 -fdebug-compilation-dir=. -fsanitize=kernel-address -mllvm "
                   "-asan-instrumentation-with-call-threshold=0 "
                   "-mllvm -asan-stack=0 -mllvm -asan-globals=0 -mllvm -asan-opt-same-temp=0 "
                   "-mllvm -asan-opt-globals=0 -mllvm -asan-opt-stack -mllvm "
                   "-disable-loop-idiom-all");
    return flags << wordsOfFlags("-g2 -fno-var-tracking -fsanitize=thread -fno-tree-pta "
                                 "--param tsan-instrument-func-entry-exit=0 "
                                 "-fno-tree-loop-distribute-patterns");
}

QStringList Recipe::usersFlagsForTracing() const {
    static const QRegularExpression unfit("^-(flto|fno-plt|Werror|pedantic)");
    static const QRegularExpression forCpu("^-m(arch|cpu|tune|avx|sse|fma|no-|sve)");
    QStringList flags = m_workshop.source().flags;
    flags.removeIf([&](const QString& flag) {
        return flag.contains(unfit) ||
               (!m_survey.instructionSet->runsHere() && flag.contains(forCpu));
    });
    return flags;
}

QStringList Recipe::usersFlagsForAnyCpu() const {
    QStringList flags = m_workshop.source().flags;
    flags.removeIf([](const QString& flag) { return flag.startsWith("-m") && flag != "-mllvm"; });
    return flags;
}

QString Recipe::headersOfRung(bool isTraced) const {
    QString text = "#define GEMMSCOPE_CODE users\n";
    if (isTraced)
        text += "#define GEMMSCOPE_MODEL\n";
    if (m_survey.instructionSet->scaling() == Scaling::Sme)
        text += "#define GEMMSCOPE_STREAMS\n";
    return text + "#include \"kernels/run/rung_family.h\"\n";
}

// `ofRung` is what a copy of a rung has before the system's headers.
Compilation Recipe::compilation(QStringList options, QStringList files,
                                const QString& ofRung) const {
    return {.options = std::move(options),
            .files = std::move(files),
            .headers = (m_survey.isLikeRung ? ofRung : "") + includesOf(m_survey.systemHeaders),
            .mayPrecompile =
                m_survey.isLikeRung && m_survey.isClang && m_workshop.source().flags.isEmpty()};
}

QString Recipe::filledIn(const QString& pattern, bool isTraced) const {
    const InstructionSet& set = *m_survey.instructionSet;
    const char* const scalings[] = {"Fixed", "Sve", "Sme"};
    const std::pair<const char*, QString> values[] = {
        {"kernels/@file@", GEMMSCOPE_SNAPSHOT},
        {"@type@", typeName(m_survey.type)},
        {"@TYPE@", typeName(m_survey.type).toUpper()},
        {"@typeNumber@", QString::number(int(m_survey.type))},
        {"@scaling@", scalings[int(set.scaling())]},
        {"@streams@", QString::number(int(set.scaling() == Scaling::Sme))},
        {"@newZa@", m_survey.sharesZa ? R"(__arm_new("za"))" : ""},
        {"@needs@", QString::number(std::bit_cast<unsigned>(set.needs))},
        {"@traced@", QString::number(int(isTraced))},
        {"@system_includes@", includesOf(m_survey.systemHeaders)}};
    QString text = QString::fromUtf8(readFile(m_workshop.kit().path(pattern)));
    for (const auto& [name, value] : values)
        text.replace(name, value);
    return text;
}

// Its ending tells the compiler the language.
QString Recipe::writeSource(const QString& stem, const QString& text) const {
    const char* const ending = m_workshop.source().isC() ? ".c" : ".cpp";
    return m_workshop.write("sources/" + stem + ending, text.toUtf8());
}

// The user's file, between what comes before and after it.
QString Recipe::wrapper(const QString& file, bool isTraced) const {
    QString text = "#include \"core/lab/kit/entry.h\"\n";
    if (m_survey.isLikeRung) {
        text += headersOfRung(isTraced) + filledIn("kernels/run/rung.cpp.in", isTraced);
    } else {
        if (isTraced && m_survey.isClang && !m_workshop.source().isC())
            text += standardLibraryWithoutLines(m_survey.systemHeaders);
        text += "#include \"" GEMMSCOPE_SNAPSHOT "\"\n";
        text += m_survey.function != Survey::Function::Microkernel
                    ? "#define GEMMSCOPE_GEMM\n"
                    : "#define GEMMSCOPE_MICROKERNEL\n";
    }
    return writeSource(file, text + filledIn("core/lab/kit/entry.c.in", isTraced));
}

QStringList Recipe::surveying(const QStringList& cpuFlags) const {
    // The real ones are long, and refuse to be read on another architecture.
    for (const char* header :
         {"arm_neon.h", "arm_sve.h", "arm_sme.h", "arm_acle.h", "immintrin.h", "x86intrin.h",
          "xmmintrin.h", "emmintrin.h", "pmmintrin.h", "tmmintrin.h", "smmintrin.h", "nmmintrin.h",
          "mmintrin.h", "kernels/ladder/ladder.h"})
        m_workshop.write(QString("blanks/") + header, {});
    QStringList command = start();
    command.insert(m_compiler.size(), "-iquote" + m_workshop.path("blanks"));
    return command << "-isystem" << m_workshop.path("blanks") << "-E" << "-dI" << "-w" << "-O3"
                   << cpuFlags << usersFlagsForAnyCpu() << language()
                   << writeSource("probe", Survey::probe());
}

// What only `main` uses is dropped, and so need not be defined.
Compilation Recipe::timed(const QString& library) const {
    QStringList files{wrapper("timed", false)};
    if (m_survey.instructionSet->scaling() == Scaling::Sme) {
        files << m_workshop.kit().path("core/lab/kit/sme_support.S");
        if (m_survey.isLikeRung)
            files << m_workshop.kit().path("kernels/run/streaming.S");
    }
    files << "-ffunction-sections" << "-Wl,--gc-sections,-z,defs" << m_workshop.source().flags
          << "-shared" << "-lm" << "-o" << m_workshop.path(library);
    return compilation(start() << warnings() << optimisation(isThisMachineX86) << language(), files,
                       headersOfRung(false));
}

Compilation Recipe::instrumenting(Intrinsics intrinsics, const QString& assembly) const {
    const InstructionSet& set = *m_survey.instructionSet;
    QStringList command = start() << warnings();
    command << (set.runsHere() ? cpuFlags(isThisMachineX86) : set.flagsToPretend());
    if (intrinsics != Intrinsics::Real)
        command << "-isystem" << m_workshop.kit().path("kernels/model/include") << "-Wno-narrowing";
    if (intrinsics == Intrinsics::BesideReal)
        command << "-DMODEL_BESIDE_REAL";
    if (intrinsics != Intrinsics::Real && set.scaling() == Scaling::Sme && !m_survey.isLikeRung)
        command << "-DMODEL_SEES_ENTRIES" // see the model's arm_sme.h
                << (m_survey.isClang ? "-finstrument-functions-after-inlining"
                                     : "-finstrument-functions");
    if (m_survey.isLikeRung && set.suits(true))
        command << "-ffp-contract=off";
    return compilation(command << language() << usersFlagsForTracing() << instrumentation(),
                       {"-S", wrapper("traced", true), "-o", m_workshop.path(assembly)},
                       headersOfRung(true));
}

QStringList Recipe::reporting(const QString& assembly) const {
    return systemAwk() << "-v" << "ownLinesOnly=1" << "-f"
                       << m_workshop.kit().path("kernels/model/report_accesses.awk")
                       << m_workshop.path(assembly);
}

QStringList Recipe::linkingTraced(const QString& reporting, const QString& library) const {
    QStringList command = m_compiler;
    if (m_survey.instructionSet->runsHere())
        command << cpuFlags(isThisMachineX86);
    command << m_workshop.path(reporting) << usersFlagsForTracing() << "-g0" << "-w" << "-pthread"
            << "-shared" << "-lm" << "-Wl,-z,lazy";
    if (!m_survey.isClang) // see report_accesses.awk
        command << "-Wl,--as-needed" << "-latomic";
    return command << "-o" << m_workshop.path(library);
}

Compilation Recipe::listing(bool isX86, const QStringList& headerFolders,
                            const QString& assembly) const {
    QStringList command = start() << warnings() << optimisation(isX86) << language();
    const bool runsHere = m_survey.instructionSet->runsHere();
    const bool isForeign = isX86 != isThisMachineX86;
    // The user's choice of a CPU is meant for the file's own architecture.
    QStringList flags = runsHere && isForeign ? usersFlagsForAnyCpu() : m_workshop.source().flags;
    flags.removeIf([&](const QString& flag) {
        return flag.startsWith("-flto") || (runsHere && flag.startsWith("-Werror")) ||
               (!runsHere && flag.endsWith("=native"));
    });
    // The model takes any pointer, and GCC 14 only the right one.
    if (!runsHere && m_survey.isClang)
        command << "-Werror=incompatible-pointer-types"
                << "-Wno-error=incompatible-pointer-types-discards-qualifiers";
    if (isForeign) {
        command << (isX86 ? "--target=x86_64-linux-gnu" : "--target=aarch64-linux-gnu")
                << "-D__regparm__(count)=" << "-nostdinc" << "-isystem"
                << m_workshop.kit().path("core/lab/kit/foreign");
        for (const QString& folder : headerFolders)
            command << "-isystem" << folder;
    }
    // GCC gives an intrinsic its header's line, and only with -g says which statement it is in.
    command << flags << "-gdwarf-4" << (m_survey.isClang ? "-g1" : "-g2");
    if (isX86) // clang's -masm would change the meaning of inline assembly too
        command << wordsOfFlags(m_survey.isClang ? "-mllvm -x86-asm-syntax=intel" : "-masm=intel");
    const QString source =
        m_survey.isLikeRung ? writeSource("listed", filledIn("kernels/listing/rung.cpp.in", false))
                            : wrapper("listed", false);
    return compilation(command, {"-S", source, "-o", m_workshop.path(assembly)},
                       "#include \"kernels/listing/call.h\"\n");
}

} // namespace gemmscope
