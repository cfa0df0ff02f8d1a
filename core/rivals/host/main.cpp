// gemmscope-rival LIBRARY: times another library for gemmscope, which starts it. It links no
// shared C++ runtime and no Qt, so that the library gets the runtimes that it came with.
#include "core/child/parent_link.h"
#include "core/rivals/host/cblas.h"
#include "core/rivals/host/library_bench.h"
#include "core/rivals/host/onednn.h"

#include <unistd.h>

#include <cstdio>

namespace gemmscope::rival {
namespace {

Loaded::Chars charsOf(const std::string& text) {
    Loaded::Chars chars{};
    text.copy(chars.data(), chars.size() - 1);
    return chars;
}

std::unique_ptr<Library> libraryIn(const SharedObject& file) {
    if (file.has(OneDnn::entry))
        return std::make_unique<OneDnn>(file);
    if (file.has(Cblas::entry))
        return std::make_unique<Cblas>(file);
    return nullptr;
}

void serve(const ParentLink& parent, const char* path, const Setup& setup) {
    setup.cpus.confine(pthread_self()); // the library's threads inherit this
    const SharedObject file(path);
    if (!file.error().empty()) {
        parent.answer(Loaded{.status = Loaded::Status::CannotOpen, .error = charsOf(file.error())});
        return;
    }
    const std::unique_ptr<Library> library = libraryIn(file);
    if (library == nullptr) {
        parent.answer(Loaded{.status = Loaded::Status::NoGemm});
        return;
    }
    setThreads(file, setup.threads);
    parent.answer(Loaded{.status = library->has(setup.type) ? Loaded::Status::Ready
                                                            : Loaded::Status::LacksType,
                         .name = charsOf(library->name()),
                         .origin = charsOf(library->origin())});

    const auto makeWays = [&](const LibraryBench::Task& task) {
        Ways ways;
        if (task.order.kind == Order::Kind::ListWays)
            ways = library->otherWays(setup.type, task.product, setup.weights);
        ways.insert(ways.begin(), library->plainWay(setup.type, task.product));
        return ways;
    };
    LibraryBench(makeWays, setup).serve(parent);
}

} // namespace
} // namespace gemmscope::rival

int main(int argc, char** argv) {
    using namespace gemmscope;
    if (argc != 2 || isatty(STDIN_FILENO) != 0) {
        std::fputs("This is a part of gemmscope. Use gemmscope bench --blas FILE.\n", stderr);
        return 2;
    }
    const ParentLink parent;
    if (const std::optional<rival::Setup> setup = parent.nextQuestion<rival::Setup>())
        rival::serve(parent, argv[1], *setup);
    _exit(0); // the library's destructors might never return
}
