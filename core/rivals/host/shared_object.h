#pragma once

#include <string>

namespace gemmscope::rival {

// A loaded library. It stays loaded, because it may have started threads.
class SharedObject {
public:
    // Bound lazily, it may mention functions that do not exist, as long as it calls none of them.
    enum class Binding : bool { Now, Lazy };
    explicit SharedObject(const char* path, Binding binding = Binding::Now);

    // Why it could not be opened. Empty if it was.
    const std::string& error() const { return m_error; }

    // These also look in the libraries that it needs.
    bool has(const char* symbol) const { return addressOf(symbol) != nullptr; }
    template <class Function> Function* find(const char* symbol) const {
        return reinterpret_cast<Function*>(addressOf(symbol));
    }
    // The real path of the file that has a symbol.
    std::string fileOf(const char* symbol) const;

private:
    void* addressOf(const char* symbol) const;

    void* m_handle;
    std::string m_error;
};

} // namespace gemmscope::rival
