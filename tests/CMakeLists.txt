find_package(GTest)
if(NOT GTest_FOUND)
    message(WARNING "GoogleTest was not found, so there are no tests. ./test.sh installs it.")
    return()
endif()
find_package(OpenMP REQUIRED COMPONENTS CXX)

function(add_test_program name)
    add_executable(${name} ${ARGN})
    gemmscope_configure(${name})
    target_link_libraries(${name} PRIVATE test_support)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(test_support STATIC support/problem.cpp)
gemmscope_configure(test_support)
target_link_libraries(test_support PUBLIC GTest::gtest)

add_test_program(kernel_tests kernels/abi_test.cpp kernels/model_test.cpp kernels/rows_test.cpp kernels/topology_test.cpp
    $<$<BOOL:${GEMMSCOPE_ARM}>:kernels/abi_probes.S>)
target_link_libraries(kernel_tests PRIVATE gemmscope_kernels GTest::gtest_main)

add_test_program(library_tests library/api_test.cpp library/blas_test.cpp)
target_link_libraries(library_tests PRIVATE gemmscope::gemmscope OpenMP::OpenMP_CXX GTest::gtest_main)

foreach(tool beyond_blas count_sme2)
    add_executable(${tool} tools/${tool}.cpp)
    gemmscope_configure(${tool})
    target_link_libraries(${tool} PRIVATE gemmscope::gemmscope)
endforeach()
