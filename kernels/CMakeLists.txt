include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)
include(CMakePackageConfigHelpers)

find_package(Threads REQUIRED)

set(kernel_flags
    # Even in a debug build. Otherwise inline functions become weak symbols, and the linker may
    # keep a copy with instructions that the CPU lacks.
    -O2
    # It would read two fields that were just written with one wide load, which stalls.
    -fno-tree-slp-vectorize)
set(portable_kernel_flags ${kernel_flags})
set(aarch64_flags -ffixed-x18) # some systems reserve it
if(GEMMSCOPE_ARM)
    list(APPEND kernel_flags ${aarch64_flags})
endif()

function(add_kernel_objects name)
    add_library(${name} OBJECT ${ARGN})
    gemmscope_configure(${name})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    target_compile_options(${name} PRIVATE ${kernel_flags})
endfunction()

# The kernels.

add_kernel_objects(gemmscope_tuned)
add_kernel_objects(gemmscope_ladder)
add_kernel_objects(gemmscope_modelled)
include(kernels.cmake)
include(listings.cmake)

set(avx512 -mfma -mbmi2 -mavx512f -mavx512bw -mavx512dq -mavx512vl)
add_instruction_set(scalar)
add_instruction_set(avx2 ON GEMMSCOPE_X86 HEADER immintrin.h NEEDS Avx2 FLAGS -mavx2 -mfma)
add_instruction_set(avx512 ON GEMMSCOPE_X86 HEADER immintrin.h NEEDS Avx512 FLAGS ${avx512} MACROS __AVX512F__ __AVX512BW__)
add_instruction_set(vnni ON GEMMSCOPE_X86 HEADER immintrin.h NEEDS Vnni FLAGS ${avx512} -mavx512vnni MACROS ${avx512_MACROS} __AVX512VNNI__)
add_instruction_set(neon ON GEMMSCOPE_ARM HEADER arm_neon.h NEEDS Neon FLAGS -march=armv8-a)
add_instruction_set(dotprod ON GEMMSCOPE_ARM HEADER arm_neon.h NEEDS DotProduct FLAGS -march=armv8.2-a+dotprod MACROS __ARM_FEATURE_DOTPROD)
add_instruction_set(i8mm ON GEMMSCOPE_ARM HEADER arm_neon.h NEEDS I8mm FLAGS -march=armv8.2-a+i8mm MACROS __ARM_FEATURE_MATMUL_INT8)
add_instruction_set(sve ON GEMMSCOPE_ARM HEADER arm_sve.h NEEDS Sve SCALING Sve FLAGS -march=armv8.2-a+sve)
# Not armv9-a, which implies SVE outside streaming mode. The warning is about inlining plain
# integer helpers, which mean the same in either mode.
add_instruction_set(sme2 ON GEMMSCOPE_ARM HEADER arm_sme.h NEEDS Sme2 SCALING Sme FLAGS -march=armv8-a+sme2 -Wno-aarch64-sme-attributes)

add_tuned(scalar scalar f32 u8 s8)
add_tuned(avx2 avx2 f32 u8 s8)
add_tuned(avx512 avx512 f32)
add_tuned(vnni vnni u8 s8)
add_tuned(neon neon f32)
add_tuned(widening neon u8 s8)
add_tuned(dotprod dotprod u8 s8)
add_tuned(i8mm i8mm u8 s8)
add_tuned(sve sve f32 u8 s8)
add_tuned(sme2 sme2 f32 u8 s8)
if(sme2_native)
    target_sources(gemmscope_tuned PRIVATE run/streaming.S)
endif()
set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/native/scalar.cpp APPEND PROPERTY COMPILE_OPTIONS -O3)
# The same checks as calls. Inlined into every unrolled load, they take minutes to compile.
if(CMAKE_CXX_FLAGS MATCHES "sanitize=address" AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_compile_options(gemmscope_tuned PRIVATE -fsanitize-address-outline-instrumentation)
endif()

set(type_endings "u8|s8")
file(GLOB_RECURSE rungs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ladder/*.cpp ladder/*.c)
foreach(rung ${rungs})
    add_rung(${rung})
endforeach()
add_any_tile()
write_built_code()
add_listings_target()

# The model: its headers take the place of the compiler's, and plain loads and stores are reported.

target_include_directories(gemmscope_modelled SYSTEM BEFORE PRIVATE model/include)
target_compile_definitions(gemmscope_modelled PRIVATE GEMMSCOPE_MODEL)
target_compile_options(gemmscope_modelled PRIVATE
    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -Wno-psabi -Wno-narrowing -Wno-missing-field-initializers)
set_target_properties(gemmscope_modelled PROPERTIES CXX_COMPILER_LAUNCHER
    "${CMAKE_CURRENT_SOURCE_DIR}/model/compile;${CMAKE_CXX_COMPILER_ID}")

add_kernel_objects(gemmscope_model
    model/arithmetic.cpp model/call_site.cpp model/entry_points.cpp model/event.cpp
    model/predicates.cpp model/processor.cpp model/shortcut.cpp model/wiring.cpp
    os/address_space.cpp plan/catalogue.cpp run/wrapped_microkernel.cpp)
# A user's library calls these.
set_source_files_properties(model/entry_points.cpp PROPERTIES COMPILE_OPTIONS -fvisibility=default)
target_include_directories(gemmscope_model PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# It decides for itself which multiplications are fused.
target_compile_options(gemmscope_model PRIVATE -ffp-contract=off)

# Planning and running, for the library and the app alike.

add_kernel_objects(gemmscope_planning
    cpu/cores.cpp cpu/features.cpp cpu/topology.cpp
    os/cgroup.cpp os/cpu_set.cpp os/host_openmp.cpp os/memory.cpp os/read_topology.cpp
    os/system_file.cpp os/threads.cpp $<$<BOOL:${GEMMSCOPE_ARM}>:os/arm_features.cpp>
    plan/best.cpp plan/plan.cpp
    run/finish.cpp run/helper.cpp run/multiply.cpp run/run.cpp run/rung.cpp run/team.cpp)
target_link_libraries(gemmscope_planning PUBLIC Threads::Threads)
# Lifts the epilogue's choices out of the loops.
set_source_files_properties(run/finish.cpp PROPERTIES COMPILE_OPTIONS -O3)

# The library.

add_library(gemmscope SHARED api/blas.cpp api/gemm.cpp plan/catalogue.cpp)
add_library(gemmscope::gemmscope ALIAS gemmscope)
gemmscope_configure(gemmscope)
target_include_directories(gemmscope PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(gemmscope PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(gemmscope PRIVATE GEMMSCOPE_LIBRARY)
target_compile_features(gemmscope INTERFACE cxx_std_17)
target_compile_options(gemmscope PRIVATE ${kernel_flags})
target_link_libraries(gemmscope PRIVATE gemmscope_planning gemmscope_tuned)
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

# What the app links: the ladder and the model too, but no BLAS entry points. Debian's libblas calls
# whichever sgemm_ it finds first, and the `blas` kernel must not time ours. The modelled kernels
# come last, so that the linker prefers any other copy of an inline function.

set_target_properties(gemmscope_ladder gemmscope_model gemmscope_modelled PROPERTIES EXCLUDE_FROM_ALL ON)
add_library(gemmscope_kernels INTERFACE)
foreach(objects gemmscope_planning gemmscope_tuned gemmscope_ladder gemmscope_model gemmscope_modelled)
    target_link_libraries(gemmscope_kernels INTERFACE ${objects} $<TARGET_OBJECTS:${objects}>)
endforeach()
