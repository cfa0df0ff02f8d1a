# gemmscope-lab, in which users' code runs. It starts for every build and check, so it links no Qt,
# and of core it has only these files, which must call none.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(shared
        child/parent_link explain/lru_cache explain/miss_counter machine/counters
        measure/census measure/cold_copies measure/sampler measure/workload
        rivals/host/library rivals/host/library_bench rivals/host/seating rivals/host/shared_object
        rivals/host/tripwires verdict/probes)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/core/${shared}.cpp)
endforeach()

add_helper(lab ${sources})
target_link_libraries(gemmscope_lab PRIVATE gemmscope_kernels)
# A traced library calls the model.
target_link_options(gemmscope_lab PRIVATE LINKER:--export-dynamic-symbol=model*)
