find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(gemmscope_core STATIC ${sources})
gemmscope_configure(gemmscope_core)
target_link_libraries(gemmscope_core PUBLIC Qt6::Core PRIVATE gemmscope_kernels Qt6::Concurrent ${CSV_LIBRARY} ${CMAKE_DL_LIBS})
gemmscope_compile_by_folder(gemmscope_core ${sources})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/boards.json ${resources}/lessons/*.json ${resources}/shapes/*.csv)
qt_add_resources(gemmscope_core data PREFIX / BASE ${resources} FILES ${data})
