#include "core/lab/diagnostics.h"

#include "core/lab/kit/entry.h"

#include <QRegularExpression>
#include <QSet>

namespace gemmscope {
namespace {

constexpr const char* rightGemm =
    "void gemm(int m, int n, int k, const float *a, const float *b, float *c)";
constexpr const char* rightMicrokernel =
    "void microkernel(int k, const float *a, const float *b, float *c, int ldc)";
constexpr const char* rightTile = "enum { MR = 8, NR = 12 };";

constexpr const char* entryFile = "gemmscope-entry"; // see kit/entry.c.in

constexpr qsizetype mostDiagnosticsShown = 10;
constexpr qsizetype longestLineShown = 300;

QStringList linesOf(const UserSource& source) {
    static const QRegularExpression end("\r\n?|\n");
    return QString::fromUtf8(source.text).split(end);
}

bool hasError(const QList<Diagnostic>& diagnostics) {
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

// Empty unless the errors are about intrinsics whose header the file does not name.
QString adviceOnHeader(const QList<Diagnostic>& errors, const QByteArray& text) {
    static const std::pair<QRegularExpression, const char*> headers[] = {
        {QRegularExpression(R"('sv\w*_za\w*')"), "arm_sme.h"},
        {QRegularExpression(R"('sv(\w+_t|\w+_[fsub]\d+\w*|cnt[bhwd])')"), "arm_sve.h"},
        {QRegularExpression(R"('(float32x\d\w*_t|v\w+_f32)')"), "arm_neon.h"},
        {QRegularExpression(R"('(__m\d+\w?|_mm\d*_\w+)')"), "immintrin.h"}};
    for (const auto& [names, header] : headers) {
        const auto isAboutThem = [&](const Diagnostic& error) {
            return error.message.contains(names);
        };
        if (!text.contains(header) && std::ranges::any_of(errors, isAboutThem))
            return Text::tr("Those intrinsics need #include <%1> at the top of the file.")
                .arg(header);
    }
    return {};
}

// With its line of the source, and a mark under the place.
QString shownInSource(const Diagnostic& diagnostic, const QString& source) {
    QString text = diagnostic.text();
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    if (source.isEmpty() || source.size() > longestLineShown || source.contains(control))
        return text;
    const QString number = QString::number(diagnostic.line).rightJustified(5);
    text += '\n' + number + " | " + source;
    if (diagnostic.column > 0) {
        static const QRegularExpression allButTabs("[^\t]");
        QString before = QString::fromUtf8(source.toUtf8().left(diagnostic.column - 1));
        text += '\n' + QString(number.size(), ' ') + " | " + before.replace(allButTabs, " ") + '^';
    }
    return text;
}

} // namespace

QString Diagnostic::text() const {
    QString place = file;
    if (line > 0)
        place += ':' + QString::number(line) + (column > 0 ? ':' + QString::number(column) : "");
    return (isError ? Text::tr("%1: error: %2") : Text::tr("%1: warning: %2")).arg(place, message);
}

DiagnosticReader::DiagnosticReader(const Workshop& workshop, const Survey& survey)
    : m_workshop(workshop)
    , m_survey(survey) {}

QString DiagnosticReader::withoutOurPaths(QString text) const {
    text.remove(m_workshop.path({})).remove(m_workshop.kit().path({}));
    text.remove("(anonymous namespace)::listing::");
    text.remove("{anonymous}::listing::").replace(GEMMSCOPE_SNAPSHOT, m_workshop.name());
    return m_workshop.usersFolder() == "/" ? text : text.remove(m_workshop.usersFolder() + '/');
}

Diagnostic DiagnosticReader::noFunction() const {
    const QString others =
        m_survey.defines.isEmpty()
            ? QString()
            : Text::tr("Its functions are: %1.").arg(m_survey.defines.mid(0, 8).join(", "));
    return {.file = m_workshop.name(),
            .message = sentences({Text::tr("It defines neither gemm nor microkernel."), others,
                                  Text::tr("Define \"%1\", or else \"%2\" and \"%3\".")
                                      .arg(rightGemm, rightTile, rightMicrokernel)})};
}

// The linker gives no line, so it is the first that has the name.
Diagnostic DiagnosticReader::undefined(const QString& symbol) const {
    const QString name = symbol.section('(', 0, 0).section("::", -1);
    const QRegularExpression use("\\b" + QRegularExpression::escape(name) + "\\b");
    const QStringList lines = linesOf(m_workshop.source());
    const auto first = std::ranges::find_if(
        lines, [&](const QString& line) { return line.section("//", 0, 0).contains(use); });
    const bool isOpenMp = name.startsWith("omp_");
    return {.file = m_workshop.name(),
            .line = first == lines.end() ? 0 : int(first - lines.begin()) + 1,
            .message =
                sentences({Text::tr("%1 is used, but defined nowhere.").arg(symbol),
                           isOpenMp ? Text::tr("OpenMP needs --cflags=-fopenmp.")
                                    : Text::tr("If it is in a library, add that with --cflags.")})};
}

Diagnostic DiagnosticReader::unsuitableFunction(const QString& said) const {
    static const QRegularExpression tile("'(MR|NR)'");
    if (m_survey.unendedLine > 0)
        return {.file = m_workshop.name(),
                .line = m_survey.unendedLine,
                .message = Text::tr("This function never ends: a } is missing.")};
    if (m_survey.function == Survey::Function::None)
        return noFunction();
    Diagnostic diagnostic{.file = m_workshop.name(), .line = m_survey.line, .message = said};
    if (m_survey.isLikeRung) // its static_asserts say what is wrong
        return diagnostic;
    if (said.contains(tile))
        diagnostic.message =
            Text::tr("A microkernel needs the size of its tile, such as \"%1\".").arg(rightTile);
    else
        diagnostic.message =
            Text::tr("This function cannot be called as \"%1\". Give it those parameters, outside "
                     "any namespace or class.")
                .arg(m_survey.function == Survey::Function::Gemm ? rightGemm : rightMicrokernel);
    return diagnostic;
}

std::optional<Diagnostic> DiagnosticReader::readLine(const QString& line) const {
    static const QRegularExpression located(
        R"(^(.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression missing(R"(undefined (?:reference to [`'](.*)'|symbol: (.*)))");
    static const QRegularExpression general(R"((?:error: |/?ld(?:\.\w+)?: (?=cannot|unrec))(.*))");
    static const QRegularExpression summary("linker command failed|ld returned|too many errors");

    if (const QRegularExpressionMatch match = located.match(line); match.hasMatch()) {
        const QString file = match.captured(1);
        const bool isError = match.captured(4).toLower() == "error";
        const QString message = withoutOurPaths(match.captured(5));
        // A line of our files or of the system's would tell the user nothing.
        const QString shown = withoutOurPaths(file);
        const bool isUsers = file.endsWith(GEMMSCOPE_SNAPSHOT) ||
                             !(file.startsWith(m_workshop.kit().path({})) || file == entryFile ||
                               shown.startsWith("/usr/") || shown.startsWith('<'));
        if (!isUsers && !isError)
            return std::nullopt;
        if (file == entryFile || (!isUsers && m_survey.unendedLine > 0))
            return unsuitableFunction(message);
        if (!isUsers)
            return Diagnostic{.file = m_workshop.name(), .message = message};
        return Diagnostic{shown, match.captured(2).toInt(), match.captured(3).toInt(), isError,
                          message};
    }
    if (const QRegularExpressionMatch match = missing.match(line); match.hasMatch())
        return undefined(withoutOurPaths(match.captured(match.lastCapturedIndex())));
    if (const QRegularExpressionMatch match = general.match(line);
        match.hasMatch() && !line.contains(summary))
        return Diagnostic{.file = m_workshop.name(), .message = withoutOurPaths(match.captured(1))};
    return std::nullopt;
}

QList<Diagnostic> DiagnosticReader::read(const QString& messages) const {
    constexpr qsizetype mostKept = 200;
    // An error inside a header belongs to the line of the user's that led there. GCC names that
    // before the error, and clang after it.
    static const QRegularExpression trail(GEMMSCOPE_SNAPSHOT
                                          R"(:(\d+):\d+: +(?:(required from)|note: in ))");
    QList<Diagnostic> diagnostics;
    int ledFrom = 0;
    for (const QString& line : messages.split('\n')) {
        if (const QRegularExpressionMatch match = trail.match(line); match.hasMatch()) {
            if (match.hasCaptured(2))
                ledFrom = match.captured(1).toInt();
            else if (!diagnostics.isEmpty() && diagnostics.back().line == 0)
                diagnostics.back().line = match.captured(1).toInt();
            continue;
        }
        std::optional<Diagnostic> diagnostic = readLine(line);
        // After an error of the user's own, those of the entry only follow from it.
        if (!diagnostic || (line.startsWith(entryFile) && hasError(diagnostics)))
            continue;
        if (diagnostic->line == 0)
            diagnostic->line = ledFrom;
        diagnostics << *diagnostic;
    }

    // One mistake makes many errors in a header, and a template repeats its own.
    QSet<QString> said;
    QList<Diagnostic> kept;
    for (const Diagnostic& each : diagnostics) {
        const QString key =
            each.line > 0 && each.column == 0 ? QString::number(each.line) : each.text();
        if (!said.contains(key) && kept.size() < mostKept)
            kept << each;
        said << key;
    }
    return kept;
}

void DiagnosticReader::fail(const QString& messages, const QString& advice) const {
    static const QRegularExpression exhausted(
        "out of memory|memory exhausted|Cannot allocate|bad_alloc|Allocation failed|ile size "
        "limit");
    if (messages.contains(exhausted))
        failWith(
            {{.file = m_workshop.name(),
              .message = Text::tr("The compiler needs more memory or space than it is allowed.")}});
    QList<Diagnostic> diagnostics = read(messages);
    if (!hasError(diagnostics)) {
        const QString last = withoutOurPaths(messages.trimmed().section('\n', -1));
        diagnostics << Diagnostic{
            .file = m_workshop.name(),
            .message = sentences({Text::tr("The compiler failed."), last.left(longestLineShown)})};
    }
    failWith(diagnostics, advice);
}

void DiagnosticReader::failWith(const QList<Diagnostic>& diagnostics, const QString& advice) const {
    const QStringList source = linesOf(m_workshop.source());
    QList<Diagnostic> errors = diagnostics;
    errors.removeIf([](const Diagnostic& each) { return !each.isError; });
    QStringList lines{Text::tr("%1 does not compile.").arg(m_workshop.name())};
    for (const Diagnostic& error : errors.mid(0, mostDiagnosticsShown))
        lines << shownInSource(error, error.file == m_workshop.name() ? source.value(error.line - 1)
                                                                      : QString());
    if (errors.size() > mostDiagnosticsShown)
        lines << Text::tr("More errors: %1.").arg(errors.size() - mostDiagnosticsShown);
    lines << advice << adviceOnHeader(errors, m_workshop.source().text);
    if (m_workshop.source().path.endsWith(".C"))
        lines << Text::tr("It was compiled as C. For C++, end its name in .cpp.");
    throw BuildFailure(joinedParts(lines, "\n"), diagnostics);
}

QStringList undeclaredNamesIn(const QString& messages) {
    static const QRegularExpression undeclared(
        R"(error: (?|.*?(?:undeclared (?:function|identifier)|implicit declaration of function|unknown type name)"
        R"(|no arguments to) '(\w+)'|'(\w+)' (?:undeclared|was not declared|does not name a type|has not been declared)))");
    QStringList names;
    for (const QRegularExpressionMatch& match : undeclared.globalMatch(messages))
        names << match.captured(1);
    names.removeDuplicates();
    return names;
}

} // namespace gemmscope
