#include "core/child/parent_link.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <csignal>

namespace gemmscope {
namespace {

// With read or write. Returns whether all the bytes went.
template <class Byte> bool transferAll(auto transfer, int file, std::span<Byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t count = transfer(file, bytes.data(), bytes.size());
        if (count > 0)
            bytes = bytes.subspan(std::size_t(count));
        else if (count == 0 || errno != EINTR)
            return false;
    }
    return true;
}

} // namespace

// The only call of core/child that is not POSIX. Elsewhere a thread can wait for the parent's end,
// as with kqueue's NOTE_EXIT.
void dieWithParent() {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

ParentLink::ParentLink()
    : m_input(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1))
    , m_output(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    const int nothing = open("/dev/null", O_RDONLY);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
    dup2(STDERR_FILENO, STDOUT_FILENO);

    // In a group of its own, it does not get the terminal's Ctrl-C, which would pass for a crash.
    setpgid(0, 0);
    // A crash at each of many shapes would otherwise fill the disk with matrices.
    const rlimit noCoreFiles{};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
    dieWithParent();
    // No question comes before this greeting, so a parent that has died already asks none.
    answer(std::byte{});
}

bool ParentLink::receive(std::span<std::byte> bytes) const {
    return transferAll(read, m_input, bytes);
}

void ParentLink::send(std::span<const std::byte> bytes) const {
    transferAll(write, m_output, bytes);
}

} // namespace gemmscope
