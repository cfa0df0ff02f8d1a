// What the model's kernels call: through the macros of include/, and through the calls that
// report_accesses.awk renames.
#include "kernels/model/processor.h"

#include <cstring>

using gemmscope::model::Processor;

namespace {

// A shared inline function may have been kept in its reporting form, and be called from anywhere.
[[gnu::always_inline]] inline void report(ModelOp op, const void* at, std::size_t bytes,
                                          const void* caller) {
    if (Processor* processor = Processor::current())
        processor->reportPlain(op, at, gemmscope::Index(bytes), caller);
}

} // namespace

#define CALLER __builtin_return_address(0)
#define REPORT_SIZE(bytes)                                                                         \
    void modelReportLoad##bytes(const void* at) {                                                  \
        report(ModelLoad, at, bytes, CALLER);                                                      \
    }                                                                                              \
    void modelReportStore##bytes(const void* at) {                                                 \
        report(ModelStore, at, bytes, CALLER);                                                     \
    }

extern "C" {

void modelExecute(const ModelIntrinsic* intrinsic, const void* arguments, void* result) {
    Processor::forThisThread().execute(*intrinsic, static_cast<const std::byte*>(arguments),
                                       static_cast<std::byte*>(result));
}

void modelFoldNextLoad() {
    Processor::forThisThread().foldNextLoad();
}

int modelScalableBytes() {
    return Processor::forThisThread().scalableBytes();
}

REPORT_SIZE(1)
REPORT_SIZE(2)
REPORT_SIZE(4)
REPORT_SIZE(8)
REPORT_SIZE(16)

void modelReportLoadN(const void* at, std::size_t bytes) {
    report(ModelLoad, at, bytes, CALLER);
}

void modelReportStoreN(const void* at, std::size_t bytes) {
    report(ModelStore, at, bytes, CALLER);
}

void* modelReportCopy(void* to, const void* from, std::size_t bytes) {
    report(ModelLoad, from, bytes, CALLER);
    report(ModelStore, to, bytes, CALLER);
    return std::memmove(to, from, bytes);
}

void* modelReportFill(void* to, int byte, std::size_t bytes) {
    report(ModelStore, to, bytes, CALLER);
    return std::memset(to, byte, bytes);
}

void modelReportNothing() {}
}
