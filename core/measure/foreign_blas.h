#pragma once

#include "kernels/plan/product.h"

#include <QStringList>

namespace gemmscope {

// Another library's cblas_sgemm. The library stays loaded, because it may have started threads.
class ForeignBlas {
public:
    // An empty name means the system's BLAS. Throws a Refusal.
    explicit ForeignBlas(const QString& file);

    // Each library once, under a name of its own; with no files, the system's.
    static std::vector<ForeignBlas> loadAll(const QStringList& files);

    // With whatever is known to change its speed, such as the CPU that it takes this one for.
    const QString& name() const { return m_name; }
    void setThreads(int threads) const;

    // Cannot be interrupted.
    void multiply(const Product& product) const;

private:
    template <class Function> Function* find(const char* symbol) const;

    QString describe() const;

    using Sgemm = void(int, int, int, int, int, int, float, const float*, int, const float*, int,
                       float, float*, int);
    void* m_library = nullptr;
    Sgemm* m_sgemm = nullptr;
    QString m_name;
};

} // namespace gemmscope
