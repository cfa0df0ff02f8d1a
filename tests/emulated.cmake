# The arm64 tests, under QEMU. Emulation proves the code right, and says nothing about its speed.

find_program(QEMU_WITH_SME2 qemu-execve-aarch64 HINTS ${PROJECT_SOURCE_DIR}/build/tools/bin)
find_program(QEMU_AARCH64 qemu-aarch64)
if(QEMU_WITH_SME2)
    set(qemu ${QEMU_WITH_SME2} -L ${CMAKE_SYSROOT})
else()
    set(qemu ${QEMU_AARCH64} -L ${CMAKE_SYSROOT})
endif()

# `top` is the most capable 8-bit kernel that the CPU must turn out to run.
function(add_emulated_cpu name cpu top)
    add_gtest(kernels-${name} kernel_tests *-*Anywhere*:Topology.*:GuardPage.* ${qemu} -cpu ${cpu})
    set_tests_properties(kernels-${name} PROPERTIES ENVIRONMENT GEMMSCOPE_TEST_TOP_KERNEL=${top})
endfunction()

add_emulated_cpu(a53 cortex-a53 neon-tuned)
add_emulated_cpu(a72 cortex-a72 neon-tuned)
add_emulated_cpu(a76 cortex-a76 dot-tuned)
add_emulated_cpu(sve-128 max,sme=off,sve-default-vector-length=16 i8mm-tuned)
add_emulated_cpu(sve-256 max,sme=off,sve-default-vector-length=32 i8mm-tuned)
add_emulated_cpu(sve-512 max,sme=off,sve-default-vector-length=64 sve-tuned)
add_gtest(library-a53 library_tests Api.*:Blas.* ${qemu} -cpu cortex-a53)
add_gtest(library-a76 library_tests Api.*:Blas.* ${qemu} -cpu cortex-a76)
add_script_test(intrinsics $<TARGET_FILE:hold_intrinsics> ${CMAKE_SYSROOT} ${qemu})

if(QEMU_WITH_SME2)
    # sme_fa64=off makes NEON trap in streaming mode, as it does on real hardware.
    foreach(bits 128 256 512 1024 2048)
        math(EXPR bytes "${bits} / 8")
        add_emulated_cpu(sme2-${bits} max,sme_fa64=off,sme-default-vector-length=${bytes} sme2-tuned)
    endforeach()
    add_gtest(library-sme2 library_tests Api.*:Blas.* ${qemu} -cpu max,sme_fa64=off)
else()
    add_test(NAME kernels-sme2 COMMAND ${CMAKE_COMMAND} -E false)
    set_tests_properties(kernels-sme2 PROPERTIES DISABLED ON)
endif()

if(TARGET gemmscope_app)
    add_test(NAME check-a72 COMMAND ${qemu} -cpu cortex-a72 $<TARGET_FILE:gemmscope_app> check)
    add_gtest(window-a72 qt_tests RunWindow.Shows*:RunWindow.Redraws*:RunWindow.Teaches* ${qemu} -cpu cortex-a72)
    add_gtest(listings-a72 qt_tests *IsTheLoopThatIsTimed* ${qemu} -cpu cortex-a72)
    set_tests_properties(check-a72 window-a72 listings-a72 PROPERTIES
        ENVIRONMENT "GEMMSCOPE_EMULATED=1;QT_PLUGIN_PATH=${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/qt6/plugins")
    # Under Debian 12's QEMU, QProcess cannot start a process.
    if(QEMU_WITH_SME2)
        add_gtest(rivals-a72 qt_tests Rivals.RunOnly*:Rivals.AreFrozen*:Rivals.AreStopped* ${qemu} -cpu cortex-a72)
        get_test_property(check-a72 ENVIRONMENT environment)
        list(JOIN qemu " " emulator)
        set_tests_properties(rivals-a72 PROPERTIES ENVIRONMENT "${environment};GEMMSCOPE_EMULATOR=${emulator} -cpu cortex-a72")
    endif()
endif()
