#include "core/rivals/host/shared_object.h"

#include <dlfcn.h>

#include <filesystem>

namespace gemmscope::rival {

SharedObject::SharedObject(const char* path, Binding binding)
    : m_handle(dlopen(path, (binding == Binding::Now ? RTLD_NOW : RTLD_LAZY) | RTLD_LOCAL)) {
    if (m_handle == nullptr)
        m_error = dlerror(); // NOLINT(concurrency-mt-unsafe)
}

void* SharedObject::addressOf(const char* symbol) const {
    return dlsym(m_handle, symbol);
}

std::string SharedObject::fileOf(const char* symbol) const {
    Dl_info origin{};
    if (dladdr(addressOf(symbol), &origin) == 0)
        return {};
    std::error_code gone;
    return std::filesystem::weakly_canonical(origin.dli_fname, gone);
}

} // namespace gemmscope::rival
