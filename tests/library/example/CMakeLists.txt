cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(GEMMSCOPE_CHECKOUT)
    include(FetchContent)
    FetchContent_Declare(gemmscope SOURCE_DIR ${GEMMSCOPE_CHECKOUT}) # or GIT_REPOSITORY
    FetchContent_MakeAvailable(gemmscope)
else()
    find_package(gemmscope REQUIRED)
endif()

add_executable(example example.cpp)
target_link_libraries(example PRIVATE gemmscope::gemmscope)
