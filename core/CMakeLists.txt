find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(gemmscope_core STATIC ${sources})
gemmscope_configure(gemmscope_core)
target_link_libraries(gemmscope_core PUBLIC Qt6::Core PRIVATE gemmscope_kernels Qt6::Concurrent ${CSV_LIBRARY})
gemmscope_compile_by_folder(gemmscope_core ${sources})

# Programs that core starts. It looks for them beside its own program, and where they are installed.
set(helpers_dir ${CMAKE_INSTALL_LIBEXECDIR}/gemmscope)
file(RELATIVE_PATH helpers_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/gemmscope)
set_source_files_properties(child/child_process.cpp PROPERTIES COMPILE_DEFINITIONS GEMMSCOPE_HELPERS_FROM_BIN="${helpers_from_bin}")
function(add_helper name)
    set(target gemmscope_${name})
    add_executable(${target} ${ARGN})
    gemmscope_configure(${target})
    gemmscope_compile_by_folder(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME gemmscope-${name})
    target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
    # Headers that it shares with core mention Qt's types.
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:Qt6::Core,INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target} PRIVATE QT_NO_VERSION_TAGGING)
    add_dependencies(gemmscope_core ${target})
    install(TARGETS ${target} DESTINATION ${helpers_dir})
endfunction()
add_subdirectory(rivals/host)
add_subdirectory(lab/host)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/boards.json ${resources}/lessons/*.json ${resources}/shapes/*.csv)
file(GLOB_RECURSE exercises CONFIGURE_DEPENDS ${resources}/exercises/*.json ${resources}/exercises/*.c)
qt_add_resources(gemmscope_core data PREFIX / BASE ${resources} FILES ${data} ${exercises})

# The rungs' assembly, which kernels/listings.cmake makes.
get_target_property(listings gemmscope_listings LISTINGS)
if(listings)
    set_source_files_properties(${listings} PROPERTIES GENERATED ON)
    qt_add_resources(gemmscope_core listings PREFIX / BASE ${PROJECT_BINARY_DIR}/kernels FILES ${listings}
        OUTPUT_TARGETS embedded)
    foreach(target ${embedded})
        add_dependencies(${target} gemmscope_listings)
    endforeach()
endif()

# The Source pane shows the very files that were compiled.
set(kernels ${PROJECT_SOURCE_DIR}/kernels)
file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${kernels}/ladder/*.cpp ${kernels}/ladder/*.h ${kernels}/tuned/*.cpp ${kernels}/tuned/*.h)
qt_add_resources(gemmscope_core texts PREFIX /source BASE ${PROJECT_SOURCE_DIR} FILES ${texts})

# What a user's file is compiled with: the model's headers, and all that a copy of a rung includes.
file(GLOB_RECURSE kit CONFIGURE_DEPENDS lab/kit/* ${kernels}/model/include/* ${kernels}/ladder/*.h)
foreach(file model/report_accesses.awk listing/call.h listing/rung.cpp.in listing/trim.awk
        plan/format.h plan/layout.h plan/microkernel.h plan/product.h plan/shape.h tuned/unroll.h
        run/rung.cpp.in run/rung_family.h run/streaming.h run/streaming.S run/watch.h)
    list(APPEND kit ${kernels}/${file})
endforeach()
qt_add_resources(gemmscope_core kit PREFIX /kit BASE ${PROJECT_SOURCE_DIR} FILES ${kit})
