#include "app/cli/commands.h"
#include "app/cli/kernel_files.h"
#include "app/cli/rightness_report.h"
#include "app/cli/terminal.h"
#include "core/measure/check.h"
#include "core/results/result_file.h"
#include "core/text/machine_text.h"

#include <QJsonArray>

namespace gemmscope {
namespace {

// Without any name, all that run here.
std::vector<const Kernel*> catalogueKernelsToCheck(const QStringList& names,
                                                   const Arguments& arguments,
                                                   const QStringList& unusedFlags) {
    std::optional<ElementType> type;
    if (arguments.has("type"))
        type = arguments.type();
    Request named;
    if (!names.isEmpty()) {
        named = requestForKernels(names, type, unusedFlags, BadFiles::Refused);
        named.shapes = {{{1, 1, 1}}};
        checkRequest(named);
    }
    std::vector<const Kernel*> kernels;
    for (const Kernel& kernel : catalogue()) {
        if (kernel.role() != Role::Foreign && kernel.runsOn(Target::host()) &&
            kernel.type() == type.value_or(kernel.type()) &&
            (names.isEmpty() || named.kernels.contains(qs(kernel.name))))
            kernels.push_back(&kernel);
    }
    if (kernels.empty())
        throw Refusal(Text::tr("Choose at least one kernel that runs on this CPU."));
    return kernels;
}

class CheckRun {
public:
    CheckRun(const Arguments& arguments, qsizetype kernels)
        : m_arguments(arguments)
        , m_isJson(arguments.has("json"))
        , m_kernels(kernels) {}

    // For a report to paste.
    void describeMachine() const {
        say("gemmscope " + QCoreApplication::applicationVersion());
        for (const Fact& fact : factsOf(Machine::host()))
            say(tableRow({fact.name, fact.value}, {12}));
        say({});
    }

    void check(const Kernel& kernel) {
        showNext(qs(kernel.name));
        const CheckReport outcome = checkKernel(kernel);
        add({{"kernel", qs(kernel.name)},
             {"type", typeName(kernel.type())},
             {"cases", outcome.cases},
             {"passed", outcome.failure.isEmpty()},
             {"failure", outcome.failure}});
        say(tableRow({qs(kernel.name), typeName(kernel.type()),
                      outcome.failure.isEmpty() ? Text::tr("right in %1 cases").arg(outcome.cases)
                                                : Text::tr("WRONG at %1").arg(outcome.failure)},
                     {14, 4}));
    }

    // Whatever is amiss with one file, the others are still checked.
    void check(const QString& path, const QString& name, const Watch& watch) {
        if (!m_results.isEmpty())
            say({});
        showNext(name);
        try {
            const UserSource source = UserSource::read(path, m_arguments.compilerFlags());
            const UserKernel::Shared kernel = UserKernel::build(source, watch, name);
            if (m_arguments.has("type"))
                checkType(kernel->kernel(), m_arguments.type());
            printWarnings(*kernel);
            const Rightness rightness = Rightness::of(*kernel, watch);
            add(toJson(*kernel, rightness));
            if (!m_isJson)
                printRightness(*kernel, rightness);
        } catch (const BuildFailure& failure) {
            ++m_refused;
            addUntried(name, failure.message(), {{"errors", toJson(failure.diagnostics())}});
        } catch (const Refusal& refusal) {
            ++m_refused;
            addUntried(name, refusal.message(), {});
        } catch (const FailedToLoad& failure) {
            addUntried(name, failure.message(), {});
        } catch (const ChildLost& lost) {
            if (lost.cause() == ChildLost::Cause::Stopped)
                throw;
            addUntried(name, name + ": " + lost.message(), {});
        }
    }

    // Returns the exit status.
    int finish() const {
        const qsizetype tried = m_kernels - m_refused;
        const int wrong = m_failed - m_refused;
        QStringList summary;
        if (m_failed == 0)
            summary << Text::tr("All %1 kernels are right.").arg(m_kernels);
        else if (tried > 0)
            summary << Text::tr("%1 of %2 kernels are wrong.").arg(wrong).arg(tried);
        if (m_refused > 0)
            summary << Text::tr("%1 of the files could not be checked.").arg(m_refused);
        if (m_kernels > 1 || !namesAFile(m_results.first()["kernel"].toString()))
            say('\n' + sentences(summary));
        if (m_isJson)
            printJson(QJsonDocument(QJsonObject{{"machine", toJson(Machine::host())},
                                                {"kernels", m_results},
                                                {"passed", m_failed == 0}}));
        return m_refused > 0 ? 2 : wrong > 0 ? 1 : 0;
    }

private:
    void say(const QString& line) const {
        if (!m_isJson)
            print(line);
    }

    void showNext(const QString& name) const {
        showProgress(double(m_results.size()) / double(m_kernels), name);
    }

    void add(const QJsonObject& result) {
        m_failed += result["passed"].toBool() ? 0 : 1;
        m_results << result;
    }

    void addUntried(const QString& name, const QString& why, QJsonObject result) {
        printNote(why);
        result["kernel"] = name;
        result["cases"] = 0;
        result["passed"] = false;
        result["failure"] = why;
        add(result);
    }

    const Arguments& m_arguments;
    bool m_isJson;
    qsizetype m_kernels;
    QJsonArray m_results;
    int m_failed = 0;
    int m_refused = 0; // of those
};

} // namespace

int checkCommand(const Arguments& arguments) {
    const QStringList flags = arguments.compilerFlags();
    QStringList ours;
    QStringList paths;
    for (const QString& name : splitKernelNames(arguments.values("kernel")))
        (namesAFile(name) ? paths : ours) << name;
    std::vector<const Kernel*> kernels;
    if (!ours.isEmpty() || paths.isEmpty())
        kernels = catalogueKernelsToCheck(ours, arguments, paths.isEmpty() ? flags : QStringList());

    CheckRun run(arguments, std::ssize(kernels) + paths.size());
    if (paths.isEmpty())
        run.describeMachine();
    for (const Kernel* kernel : kernels)
        run.check(*kernel);
    const QStringList names = namesOfFiles(paths);
    untilInterrupted([&](const Watch& watch) {
        for (qsizetype at = 0; at < paths.size(); ++at)
            run.check(paths[at], names[at], watch);
    });
    return run.finish();
}

} // namespace gemmscope
