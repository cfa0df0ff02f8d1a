# gemmscope-rival, in which another library runs. The library may bring a newer C++ runtime than the
# system's, so this program must not have loaded one. It therefore links no Qt, and of core it has
# only these files, which must call none.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(shared
        core/child/parent_link core/machine/counters
        core/measure/census core/measure/cold_copies core/measure/sampler core/measure/workload
        kernels/os/cpu_set kernels/os/memory kernels/os/system_file)
    list(APPEND sources ${PROJECT_SOURCE_DIR}/${shared}.cpp)
endforeach()

add_helper(rival ${sources})

# The sanitizers replace parts of the shared runtime.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" GEMMSCOPE_HAS_STATIC_RUNTIME)
if(GEMMSCOPE_HAS_STATIC_RUNTIME AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    target_link_options(gemmscope_rival PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
endif()
