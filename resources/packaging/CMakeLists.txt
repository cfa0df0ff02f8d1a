# What is installed besides the program and the library, and the Debian package of it all.

function(install_compressed source name destination)
    add_custom_command(OUTPUT ${name} COMMAND gzip -9nc ${source} > ${name} DEPENDS ${source})
    add_custom_target(compress_${name} DEPENDS ${name})
    # ./run.sh builds only the program and the library, and that must be enough to install.
    add_dependencies(gemmscope_app compress_${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/gemmscope.1 gemmscope.1.gz ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/changelog changelog.gz ${CMAKE_INSTALL_DOCDIR})
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)
install(FILES gemmscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../gemmscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "gemmscope maintainers <maintainers@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "races matrix multiplications and shows why they are fast")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Times real NEON, SVE, SME2 and AVX kernels, plots their speed, and draws
their cache tiles, packed layouts and registers. It works by touch, with or
without a desktop, in English and Chinese. The kernels are also a library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
if(GEMMSCOPE_ARM)
    set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
endif()

# Listed here, since dpkg-shlibdeps cannot see into a cross build's root. package.sh checks them.
set(qt "(>= ${Qt6_VERSION})")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libgcc-s1, libstdc++6 (>= 12), libcsv3, libgif7, \
libqt6core6 ${qt}, libqt6concurrent6 ${qt}, libqt6gui6 ${qt}, libqt6widgets6 ${qt}, libqt6charts6 ${qt}, libqt6svg6 ${qt}, \
qt6-qpa-plugins, fonts-dejavu-core, fonts-wqy-microhei")
# For the Lab. clang also makes the machine code of the other architecture.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-19 | clang | g++")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libopenblas0, libdnnl3 | libdnnl2, qt6-wayland")

# Debian 12 wants units in /lib, and later releases in /usr/lib. The unit is not enabled.
file(STRINGS /etc/os-release release REGEX "^VERSION_CODENAME=")
if(release MATCHES bookworm)
    set(unit_dir /lib/systemd/system)
else()
    set(unit_dir /usr/lib/systemd/system)
endif()
install(FILES gemmscope-kiosk.service DESTINATION ${unit_dir} COMPONENT unit EXCLUDE_FROM_ALL)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};gemmscope;ALL;/;${PROJECT_BINARY_DIR};gemmscope;unit;/")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
