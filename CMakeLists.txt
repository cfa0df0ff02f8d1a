cmake_minimum_required(VERSION 3.25)
project(gemmscope VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Races real matrix multiplications and shows why they are fast or slow")

option(GEMMSCOPE_APP "Build the application, which needs Qt 6, as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(GEMMSCOPE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
    set(GEMMSCOPE_ARM ON)
    enable_language(ASM)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    set(GEMMSCOPE_X86 ON)
endif()

include(GNUInstallDirs)

# What every target of this project is built with.
function(gemmscope_configure target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_options(${target} PRIVATE -Wall -Wextra)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
endfunction()

# Most of the time for a file that uses Qt goes into Qt's headers, so each folder is compiled as one.
function(gemmscope_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(kernels)

if(GEMMSCOPE_APP)
    find_package(Qt6 6.4 QUIET COMPONENTS Charts Concurrent LinguistTools Svg Widgets)
    if(Qt6_FOUND)
        add_subdirectory(core)
        add_subdirectory(app)
        add_subdirectory(resources/packaging)
    else()
        message(WARNING "Qt 6.4 with Charts, Svg and Linguist was not found, so only the library is built. "
            "./run.sh installs it; -DGEMMSCOPE_APP=OFF silences this.")
    endif()
endif()

if(GEMMSCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
