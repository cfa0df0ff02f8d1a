#include "app/cli/kernel_files.h"

#include "app/cli/terminal.h"

#include <QDir>

#include <csignal>

namespace gemmscope {
namespace {

struct BuiltFiles {
    QMap<QString, UserKernel::Shared> byPath; // null for one that failed
    QStringList refusals;
    bool hasLostOne = false; // while it was loaded
};

BuiltFiles buildEach(const QList<UserSource>& sources, const QStringList& names,
                     const Watch& watch) {
    BuiltFiles built;
    for (qsizetype at = 0; at < sources.size(); ++at) {
        const qsizetype first = names.indexOf(names[at]);
        UserKernel::Shared& kernel = built.byPath[sources[at].path];
        if (first < at) { // another way to the same file
            kernel = built.byPath.value(sources[first].path);
            continue;
        }
        showProgress(double(at) / double(sources.size()), names[at]);
        try {
            kernel = UserKernel::build(sources[at], watch, names[at]);
            printWarnings(*kernel);
        } catch (const BuildFailure& failure) {
            built.refusals << failure.message();
        } catch (const FailedToLoad& failure) {
            printNote(failure.message());
            built.hasLostOne = true;
        }
    }
    return built;
}

BuiltFiles buildFiles(const QStringList& paths, const QStringList& flags) {
    QList<UserSource> sources;
    for (const QString& path : paths)
        sources << UserSource::read(path, flags);
    BuiltFiles built;
    untilInterrupted(
        [&](const Watch& watch) { built = buildEach(sources, namesOfFiles(paths), watch); });
    return built;
}

} // namespace

void untilInterrupted(const std::function<void(const Watch&)>& work) {
    Watch watch;
    try {
        const Interruption interruption([&] { watch.requestStop(); });
        work(watch);
    } catch (const ChildLost& lost) {
        // Its temporary files are gone, so the signal can now have its way.
        if (lost.cause() == ChildLost::Cause::Stopped)
            std::raise(Interruption::received());
        throw;
    }
}

Interruption removingFilesIfInterrupted(const QList<UserKernel::Shared>& kernels) {
    return Interruption([kernels] {
        for (const UserKernel::Shared& kernel : kernels)
            QFileInfo(kernel->tracedLibrary()).dir().removeRecursively();
        std::raise(Interruption::received());
    });
}

void printWarnings(const UserKernel& kernel) {
    clearProgress();
    for (const Diagnostic& warning : kernel.warnings().mid(0, 10))
        printError(warning.text());
}

QStringList splitKernelNames(const QStringList& values) {
    QStringList names;
    for (const QString& value : values) {
        for (QStringList pieces = value.split(','); !pieces.isEmpty();) {
            qsizetype taken = pieces.size();
            const auto name = [&] { return pieces.first(taken).join(','); };
            while (taken > 1 && !(namesAFile(name()) && QFileInfo::exists(name())))
                --taken;
            names << (QFileInfo::exists(name()) ? name() : name().trimmed());
            pieces.remove(0, taken);
        }
    }
    names.removeDuplicates();
    return names;
}

Request requestForKernels(const QStringList& names, std::optional<ElementType> type,
                          const QStringList& flags, BadFiles badFiles) {
    QStringList paths = names;
    paths.removeIf([](const QString& name) { return !namesAFile(name); });
    if (paths.isEmpty() && !flags.isEmpty())
        printNote(Text::tr("--cflags is not used, since no kernel is a C or C++ file."));
    const BuiltFiles built = paths.isEmpty() ? BuiltFiles() : buildFiles(paths, flags);

    Request request;
    request.hasLostAKernel = built.hasLostOne;
    request.hasBadFile = !built.refusals.isEmpty();
    for (const QString& path : paths) {
        const UserKernel::Shared kernel = built.byPath[path];
        if (kernel != nullptr && !request.userKernels.contains(kernel))
            request.userKernels << kernel;
    }
    if (request.hasBadFile) {
        const QString refusals = built.refusals.join("\n\n");
        if (badFiles == BadFiles::Refused || request.userKernels.isEmpty())
            throw Refusal(refusals);
        printNote(refusals);
    }
    request.type =
        type.value_or(request.userKernels.isEmpty() ? ElementType::F32
                                                    : request.userKernels.front()->kernel().type());
    for (const UserKernel::Shared& kernel : request.userKernels)
        checkType(kernel->kernel(), request.type);
    for (const QString& name : names) {
        if (!namesAFile(name))
            request.kernels << qs(kernelNamed(name, request.type).name);
        else if (built.byPath[name] != nullptr)
            request.kernels << built.byPath[name]->name();
    }
    request.kernels.removeDuplicates();
    if (request.kernels.isEmpty())
        throw UserError(Text::tr("No kernel is left to run."));
    return request;
}

} // namespace gemmscope
