include(CheckCXXSourceCompiles)
include(CMakePackageConfigHelpers)

find_package(Threads REQUIRED)

set(kernel_flags
    # Even in a debug build. Otherwise inline functions become weak symbols, and the linker may
    # keep a copy with instructions that the CPU lacks.
    -O2
    # It would read two fields that were just written with one wide load, which stalls.
    -fno-tree-slp-vectorize
    # Some systems reserve x18.
    $<$<BOOL:${GEMMSCOPE_ARM}>:-ffixed-x18>)

function(add_kernel_objects name)
    add_library(${name} OBJECT ${ARGN})
    gemmscope_configure(${name})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_compile_options(${name} PRIVATE ${kernel_flags})
endfunction()

# Instruction sets. Only a set's own files get its flags, so one binary runs on every CPU.

add_kernel_objects(gemmscope_native isa/scalar/naive.cpp isa/scalar/autovec.cpp)
target_compile_definitions(gemmscope_native PRIVATE GEMMSCOPE_BACKEND=native)
set_source_files_properties(isa/scalar/autovec.cpp PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(isa/scalar/naive.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

# Builds the sources where the architecture matches and the compiler has the header and the flags.
function(add_isa)
    cmake_parse_arguments(PARSE_ARGV 0 isa "" "NAME;ON;HEADER" "FLAGS;SOURCES")
    if(NOT ${isa_ON})
        return()
    endif()
    list(JOIN isa_FLAGS " " CMAKE_REQUIRED_FLAGS)
    check_cxx_source_compiles("#include <${isa_HEADER}>\nint main() {}" GEMMSCOPE_CAN_BUILD_${isa_NAME})
    if(GEMMSCOPE_CAN_BUILD_${isa_NAME})
        target_sources(gemmscope_native PRIVATE ${isa_SOURCES})
        set_source_files_properties(${isa_SOURCES} PROPERTIES COMPILE_OPTIONS "${isa_FLAGS}")
    endif()
endfunction()

set(avx512 -mfma -mbmi2 -mavx512f -mavx512bw -mavx512dq -mavx512vl)
add_isa(NAME AVX2 ON GEMMSCOPE_X86 HEADER immintrin.h FLAGS -mavx2 -mfma SOURCES isa/x86/avx2.cpp)
add_isa(NAME AVX512 ON GEMMSCOPE_X86 HEADER immintrin.h FLAGS ${avx512} SOURCES isa/x86/avx512.cpp)
add_isa(NAME VNNI ON GEMMSCOPE_X86 HEADER immintrin.h FLAGS ${avx512} -mavx512vnni SOURCES isa/x86/vnni.cpp)
add_isa(NAME NEON ON GEMMSCOPE_ARM HEADER arm_neon.h FLAGS -march=armv8-a SOURCES isa/neon/neon.cpp isa/neon/widening.cpp)
add_isa(NAME DOT ON GEMMSCOPE_ARM HEADER arm_neon.h FLAGS -march=armv8.2-a+dotprod SOURCES isa/neon/dot.cpp)
add_isa(NAME I8MM ON GEMMSCOPE_ARM HEADER arm_neon.h FLAGS -march=armv8.2-a+i8mm SOURCES isa/neon/i8mm.cpp)
add_isa(NAME SVE ON GEMMSCOPE_ARM HEADER arm_sve.h FLAGS -march=armv8.2-a+sve SOURCES isa/sve/sve.cpp)
# Not armv9-a, which implies SVE outside streaming mode. The warning is about inlining plain
# integer helpers, which mean the same in either mode.
add_isa(NAME SME2 ON GEMMSCOPE_ARM HEADER arm_sme.h FLAGS -march=armv8-a+sme2 -Wno-aarch64-sme-attributes SOURCES isa/sme2/sme2.cpp isa/sme2/streaming.S)

# Planning and running, for the library and the app alike.

add_kernel_objects(gemmscope_planning
    cpu/cores.cpp cpu/features.cpp cpu/topology.cpp
    os/cgroup.cpp os/cpu_set.cpp os/host_openmp.cpp os/memory.cpp os/read_topology.cpp
    os/system_file.cpp os/threads.cpp $<$<BOOL:${GEMMSCOPE_ARM}>:os/arm_features.cpp>
    plan/best.cpp plan/catalogue.cpp plan/plan.cpp
    run/helper.cpp run/multiply.cpp run/run.cpp run/team.cpp)
target_link_libraries(gemmscope_planning PUBLIC Threads::Threads)

# The library.

add_library(gemmscope SHARED api/blas.cpp api/gemm.cpp)
add_library(gemmscope::gemmscope ALIAS gemmscope)
gemmscope_configure(gemmscope)
target_include_directories(gemmscope PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(gemmscope INTERFACE cxx_std_17)
target_compile_options(gemmscope PRIVATE ${kernel_flags})
target_link_libraries(gemmscope PRIVATE gemmscope_planning gemmscope_native)
# nodelete: helper threads outlive a dlclose. now: binding a symbol late takes kilobytes of stack.
target_link_options(gemmscope PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map LINKER:-z,nodelete,-z,now)
set_target_properties(gemmscope PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} CXX_VISIBILITY_PRESET hidden
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gemmscope)
file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(api/gemmscope.pc.in gemmscope.pc @ONLY)
write_basic_package_version_file(gemmscope-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS gemmscope EXPORT gemmscope)
install(DIRECTORY include/gemmscope TYPE INCLUDE)
install(EXPORT gemmscope NAMESPACE gemmscope:: FILE gemmscope-config.cmake DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gemmscope-config-version.cmake DESTINATION ${package_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gemmscope.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# What the app links: every kernel once more, on the model, and no BLAS entry points. Debian's
# libblas calls whichever sgemm_ it finds first, and the `blas` kernel must not time ours.

add_subdirectory(model EXCLUDE_FROM_ALL)
add_library(gemmscope_kernels INTERFACE)
foreach(objects gemmscope_planning gemmscope_native gemmscope_model)
    target_link_libraries(gemmscope_kernels INTERFACE ${objects} $<TARGET_OBJECTS:${objects}>)
endforeach()
