// x86's aligned memory, on any machine.
#pragma once
#pragma GCC system_header

#include <stdlib.h>

#ifndef __cplusplus // where a strict standard hides it
int posix_memalign(void** memory, size_t alignment, size_t bytes);
#endif

static inline void* _mm_malloc(size_t bytes, size_t alignment) {
    void* memory = NULL;
    const size_t least = sizeof memory;
    const int error = posix_memalign(&memory, alignment < least ? least : alignment, bytes);
    return error == 0 ? memory : NULL;
}

static inline void _mm_free(void* memory) {
    free(memory);
}
