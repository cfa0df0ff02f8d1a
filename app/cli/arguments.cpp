#include "app/cli/arguments.h"

#include "app/cli/kernel_files.h"
#include "app/cli/terminal.h"
#include "core/lab/user_source.h"
#include "core/request/parse.h"
#include "core/results/result_file.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QProcess>

namespace gemmscope {
namespace {

struct Option {
    QStringList names;
    QString value; // empty for a switch
    QString commands;
    QString meaning;
    bool repeats = false;
};

QList<std::pair<QString, QString>> commandList() {
    return {
        {"lab",
         Text::tr("the window, on the Lab page: write a kernel, and see it checked and timed")},
        {"info", Text::tr("the CPU, its caches and features, and its measured peak")},
        {"kernels", Text::tr("the catalogue, and what runs here")},
        {"bench", Text::tr("measure kernels")},
        {"check", Text::tr("test every runnable kernel against a reference")},
        {"tune", Text::tr("search for the best tile parameters")},
        {"explain", Text::tr("draw the inside of one multiplication")},
        {"export", Text::tr("turn result files into a chart or a table")},
        {"compare", Text::tr("set two result files side by side, and fail on a loss of speed")}};
}

// What a command takes besides options. Empty if nothing.
QString operandsOf(const QString& command) {
    if (command == "lab")
        return " [FILE]";
    return command == "export" ? " FILES..." : command == "compare" ? " BEFORE AFTER" : "";
}

QList<Option> optionList() {
    const QString all = "window lab info kernels bench check tune explain export compare";
    const QString drawing = "bench tune explain export compare";
    return {
        {{"kernel"},
         "NAMES",
         "bench check tune explain",
         Text::tr("names from \"gemmscope kernels\", or C and C++ files, separated by commas"),
         true},
        {{"cflags"},
         "OPTIONS",
         "lab bench check tune explain",
         Text::tr("more options for the compiler of those files, such as \"-O2 -ffast-math\""),
         true},
        {{"size"},
         "SIZES",
         "bench tune explain",
         Text::tr("512, 100x37x512 (M×N×K), 64..1024 (doubling) or 248..264:1 (step)"),
         true},
        {{"shapes"},
         "FILE",
         "window bench tune",
         Text::tr("a CSV with columns m, n, k, name, count and form; or %1")
             .arg(QStringList(std::begin(shapePresets), std::end(shapePresets)).join(", ")),
         true},
        {{"type"},
         "TYPE",
         "kernels bench check tune explain",
         Text::tr("f32 (the default), u8 or s8")},
        {{"form"},
         "FORM",
         "bench tune explain",
         Text::tr("NN (the default), NT, TN or TT: which of A and B is stored transposed")},
        {{"weights"}, "packed", "bench tune", Text::tr("pack B once, outside the time")},
        {{"cold"},
         "",
         "bench tune",
         Text::tr("B comes from memory on every call, as a large model's weights do")},
        {{"tile"},
         "VALUES",
         "bench tune explain",
         Text::tr("any of mc=120,kc=256,nc=3072,mr=8,nr=12,prefetch=8"),
         true},
        {{"threads"}, "N", "bench tune explain", Text::tr("1 (the default), more, or all")},
        {{"core"},
         "NAME",
         "bench tune",
         Text::tr("the kind of core to run on, from \"gemmscope info\"")},
        {{"blas"},
         "FILE",
         "window kernels bench",
         Text::tr("a library with cblas_sgemm, or oneDNN, to race; may be repeated"),
         true},
        {{"budget"},
         "SECONDS",
         "bench tune",
         Text::tr("bench: skip longer calls in a sweep (2); tune: search for so long (20)")},
        {{"soak"}, "SECONDS", "bench", Text::tr("repeat for so long, to show throttling")},
        {{"rounds"},
         "N",
         "bench",
         Text::tr("measure all N times, and keep each point's quickest: for shared machines")},
        {{"fail-below"},
         "PERCENT",
         "compare",
         Text::tr("the loss allowed, such as 5%: exit with 3 beyond it, and 4 if in doubt")},
        {{"label"},
         "TEXT",
         "bench tune export compare",
         Text::tr("the run's name in files and charts; with result files, one for each"),
         true},
        {{"title"},
         "TEXT",
         "bench tune export compare",
         Text::tr("the title of a chart or a Markdown table")},
        {{"exhaustive"}, "", "tune", Text::tr("try every combination, however long it takes")},
        {{"view"},
         "VIEW",
         "explain",
         Text::tr("tiles, packing, registers, cache, code, source, machine, pipeline or all")},
        {{"step"},
         "N",
         "explain",
         Text::tr("the step of the timeline to show; for a GIF, a stretch such as 20..60")},
        {{"svl"}, "BITS", "explain", Text::tr("the vector length of SVE and SME2")},
        {{"board"}, "NAME", "explain", Text::tr("the board to model, such as pi4, pi5 or rk3588")},
        {{"chart"},
         "CHART",
         "bench export",
         Text::tr("sizes, bars, ladder, layers, roofline, heatmap or time")},
        {{"share"}, "", "bench export", Text::tr("plot speeds as a share of each machine's peak")},
        {{"log"}, "", "bench export", Text::tr("plot speeds on a log axis")},
        {{"dark"}, "", drawing, Text::tr("draw pictures on a dark ground")},
        {{"width"}, "PIXELS", drawing, Text::tr("the width of a PNG or a GIF (1600)")},
        {{"o", "output"},
         "FILE",
         drawing,
         Text::tr(
             "write .json, .csv, .md, .png, .svg or .pdf; from tune, also .h; from explain, .gif"),
         true},
        {{"json"}, "", all.section(' ', 2), Text::tr("print JSON in place of the table")},
        {{"kiosk"}, "", "window", Text::tr("run unattended, on the full screen")},
        {{"platform"},
         "NAME",
         all,
         Text::tr("Qt's platform for the window: linuxfb, eglfs, xcb or wayland")},
        {{"lang"}, "CODE", all, Text::tr("en or zh_CN")},
        {{"h", "help"}, "", all, Text::tr("show this help")},
        {{"version"}, "", all, Text::tr("show the version")},
    };
}

} // namespace

Arguments::Arguments(const QStringList& words, Language& language) {
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions); // for -platform
    for (const Option& option : optionList())
        m_parser.addOption({option.names, {}, option.value});
    const bool parsed = m_parser.parse(words);
    if (has("lang"))
        language.set(value("lang"));
    if (!m_parser.unknownOptionNames().isEmpty())
        throw Refusal(Text::tr("There is no option --%1. \"gemmscope --help\" lists them.")
                          .arg(m_parser.unknownOptionNames().front()));
    if (!parsed)
        throw Refusal(m_parser.errorText());

    QStringList commands;
    for (const auto& [name, meaning] : commandList())
        commands << name;
    m_files = m_parser.positionalArguments();
    if (!m_files.isEmpty() &&
        (commands.contains(m_files.front()) ||
         (!m_files.front().contains('.') && !QFileInfo::exists(m_files.front()))))
        m_command = commands[parseChoice(Text::tr("The command"), m_files.takeFirst(), commands)];
    if (!m_files.isEmpty() && !m_command.isEmpty() && operandsOf(m_command).isEmpty())
        throw Refusal((namesAFile(m_files.front())
                           ? Text::tr("\"%1\" is not expected here. Name files after --kernel, "
                                      "with commas and no spaces between them.")
                           : Text::tr("\"%1\" is not expected here. Options start with --."))
                          .arg(m_files.front()));
    for (const Option& option : optionList()) {
        if (m_parser.isSet(option.names.back()) &&
            !option.commands.contains(m_command.isEmpty() ? "window" : m_command))
            throw Refusal(Text::tr("--%1 does not apply here. It is for: %2.")
                              .arg(option.names.back(), option.commands.split(' ').join(", ")));
        QStringList given = option.value.isEmpty() ? QStringList() : values(option.names.back());
        given.removeDuplicates();
        if (given.size() > 1 && !option.repeats)
            throw Refusal(Text::tr("--%1 is given twice, as \"%2\" and \"%3\". It takes one value.")
                              .arg(option.names.back(), given[0], given[1]));
    }
}

QString Arguments::help() const {
    QStringList lines;
    if (m_command.isEmpty())
        lines << tableRow({"gemmscope [RESULTS.json...]", Text::tr("the window")}, {30});
    for (const auto& [name, meaning] : commandList()) {
        if (m_command.isEmpty() || m_command == name)
            lines << tableRow({"gemmscope " + name + operandsOf(name), meaning}, {30});
    }
    lines << "";
    for (const Option& option : optionList()) {
        const QString names =
            (option.names.size() > 1 ? "-" + option.names.front() + ", --" : "--") +
            option.names.back();
        if (option.commands.contains(m_command))
            lines << tableRow({"  " + names + ' ' + option.value, option.meaning}, {22});
    }
    return lines.join('\n');
}

QString Arguments::value(const char* option, const QString& usual) const {
    return has(option) ? m_parser.value(option) : usual;
}

// Given twice, a list is one longer list.
QString Arguments::list(const char* option, const QString& usual) const {
    return has(option) ? m_parser.values(option).join(',') : usual;
}

ElementType Arguments::type() const {
    return parseType(value("type", "f32"));
}

std::optional<Form> Arguments::form() const {
    if (!has("form"))
        return std::nullopt;
    return Form(parseChoice("--form", value("form"), formNames()));
}

ShapeFile Arguments::shapesFromFiles() const {
    const std::optional<Form> wanted = form();
    ShapeFile all;
    for (const QString& name : values("shapes")) {
        const ShapeFile file = readShapes(name);
        all.shapes << file.shapes;
        all.notes << file.notes;
        if (wanted && file.statesForms &&
            std::ranges::count(file.shapes, *wanted, &NamedShape::form) < file.shapes.size())
            all.notes << Text::tr("%1: --form %2 replaces the forms in this file.")
                             .arg(name, nameOf(*wanted));
        checkShapeCount(all.shapes.size());
    }
    std::ranges::for_each(all.notes, printNote);
    return all;
}

QStringList Arguments::labels(qsizetype runs) const {
    QStringList given = values("label");
    for (QString& label : given)
        label = label.simplified();
    if (runs == 1)
        given.removeDuplicates();
    if (!given.isEmpty() && given.size() != runs)
        throw Refusal(Text::tr("Give one --label for each run, or none. Labels: %1; runs: %2.")
                          .arg(given.size())
                          .arg(runs));
    return given;
}

QList<ResultSet> Arguments::resultsFromFiles() const {
    const QStringList given = labels(m_files.size());
    QList<ResultSet> sets;
    for (const QString& file : m_files) {
        ResultSet set = readResults(file);
        set.stamp.label = given.value(sets.size(), set.stamp.label);
        sets << set;
    }
    return sets;
}

int Arguments::rounds() const {
    if (has("rounds") && has("soak"))
        throw Refusal(
            Text::tr("--rounds keeps the quickest result and --soak keeps all. Choose one."));
    return int(parseWhole("--rounds", value("rounds", "1"), 1, 1000));
}

QStringList Arguments::inputs() const {
    QStringList kernelFiles = splitKernelNames(values("kernel"));
    kernelFiles.removeIf([](const QString& name) { return !namesAFile(name); });
    return m_files + values("shapes") + values("blas") + kernelFiles;
}

QStringList Arguments::compilerFlags() const {
    QStringList flags;
    for (const QString& some : values("cflags"))
        flags << QProcess::splitCommand(some);
    return flags;
}

Request Arguments::kernels(const QStringList& usual) const {
    return requestForKernels(has("kernel") ? splitKernelNames(values("kernel")) : usual,
                             has("type") ? std::optional(type()) : std::nullopt, compilerFlags(),
                             // One student's mistake must not cancel the race of a class.
                             m_command == "bench" ? BadFiles::LeftOut : BadFiles::Refused);
}

Request Arguments::request(const QStringList& usualKernels, const QString& usualSizes) const {
    Request request = kernels(usualKernels);
    if (has("blas") && !has("kernel") && findKernel("blas", request.type) != nullptr)
        request.kernels << "blas";
    request.kernels.removeDuplicates();
    request.blasLibraries = values("blas");
    if (has("blas") && !request.kernels.contains("blas"))
        printNote(Text::tr("--blas is not used, since the kernel blas is not among those chosen."));

    if (has("size") || !has("shapes"))
        request.shapes = parseSizes(list("size", usualSizes));
    request.shapes << shapesFromFiles().shapes;
    checkShapeCount(request.shapes.size());
    if (const std::optional<Form> wanted = form()) {
        for (NamedShape& problem : request.shapes)
            problem.form = *wanted;
    }
    request.weights = {.packed =
                           parseChoice("--weights", value("weights", "plain"), weightsNames()) == 1,
                       .cold = has("cold")};
    if (has("tile"))
        request.tuning = parseTuning(list("tile", {}));

    const Topology& topology = Topology::host();
    request.threads = value("threads").toLower() == "all"
                          ? topology.usableThreads
                          : int(parseWhole("--threads", value("threads", "1"), 1, 1024));
    QStringList kinds;
    for (const CoreKind& kind : topology.kinds)
        kinds << QString::fromStdString(kind.name);
    request.coreKind = int(parseChoice("--core", value("core", kinds.front()), kinds));
    if (has("budget"))
        request.budgetSeconds = parseSeconds("--budget", value("budget"));
    if (has("soak"))
        request.soakSeconds = parseSeconds("--soak", value("soak"));
    return request;
}

ChartOptions Arguments::chartOptions() const {
    ChartOptions options{
        .shareOfPeak = has("share"), .logarithmic = has("log"), .title = value("title")};
    if (has("chart"))
        options.kind = ChartKind(parseChoice("--chart", value("chart"), chartNames()));
    return options;
}

FigureStyle Arguments::figureStyle() const {
    return {has("dark"), int(parseWhole("--width", value("width", "1600"), 200, 8000))};
}

} // namespace gemmscope
