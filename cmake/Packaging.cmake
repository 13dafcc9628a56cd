# What is installed, and the four Debian packages that CPack makes of it.
include(CMakePackageConfigHelpers)
set(linux ${PROJECT_SOURCE_DIR}/packaging/linux)

function(install_man_page component)
    set(page ${PROJECT_BINARY_DIR}/${component}.1)
    add_custom_command(OUTPUT ${page}.gz ${ARGN} COMMAND gzip -9 --no-name --force ${page} VERBATIM)
    add_custom_target(${component}-man ALL DEPENDS ${page}.gz)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

set_target_properties(rulewright-core PROPERTIES VERSION ${PROJECT_VERSION})
set_target_properties(rulewright-library PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
install(TARGETS rulewright-core EXPORT Rulewright LIBRARY COMPONENT librulewright0 NAMELINK_SKIP)
install(TARGETS rulewright-library EXPORT Rulewright
    LIBRARY COMPONENT librulewright0 NAMELINK_COMPONENT librulewright-dev
    FILE_SET HEADERS COMPONENT librulewright-dev)

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Rulewright)
write_basic_package_version_file(RulewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT Rulewright FILE RulewrightConfig.cmake NAMESPACE Rulewright:: DESTINATION ${config} COMPONENT librulewright-dev)
install(FILES ${PROJECT_BINARY_DIR}/RulewrightConfigVersion.cmake DESTINATION ${config} COMPONENT librulewright-dev)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/librulewright-dev COMPONENT librulewright-dev)

install(TARGETS rulewright-cli COMPONENT rulewright-cli)
install(FILES ${linux}/completion.bash RENAME rulewright-cli
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions COMPONENT rulewright-cli)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rulewright-cli COMPONENT rulewright-cli)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/rulewright-cli COMPONENT rulewright-cli)
install_man_page(rulewright-cli DEPENDS rulewright-cli
    COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en LC_ALL=C.UTF-8 $<TARGET_FILE:rulewright-cli> --man > rulewright-cli.1)
set(CPACK_COMPONENTS_ALL librulewright0 librulewright-dev rulewright-cli)

if(RULEWRIGHT_GUI)
    set(id org.rulewright.Rulewright)
    install(TARGETS rulewright COMPONENT rulewright)
    install(FILES ${linux}/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT rulewright)
    install(FILES ${linux}/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT rulewright)
    install(FILES ${linux}/file-types.xml RENAME ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages COMPONENT rulewright)
    install(FILES resources/icons/rulewright.svg RENAME ${id}.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT rulewright)
    install_man_page(rulewright DEPENDS ${linux}/rulewright.1 COMMAND ${CMAKE_COMMAND} -E copy ${linux}/rulewright.1 .)
    list(APPEND CPACK_COMPONENTS_ALL rulewright)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Rulewright developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "picks, explains and trains a classifier for labelled text")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_LIBRULEWRIGHT0_PACKAGE_CONTROL_EXTRA ${linux}/triggers)

# `depends` has what is loaded at run time. dpkg-shlibdeps adds what is linked.
macro(describe_package name section description depends)
    string(TOUPPER ${name} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name})
    set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section})
    set(CPACK_DEBIAN_${key}_DESCRIPTION ${description})
    set(CPACK_DEBIAN_${key}_PACKAGE_DEPENDS ${depends})
    install(FILES ${linux}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/${name} COMPONENT ${name})
endmacro()

set(library "librulewright0 (= ${PROJECT_VERSION})")
describe_package(librulewright0 libs "This package has the library that holds all of Rulewright's logic."
    "ca-certificates, hunspell-en-us, hyphen-en-us, libqt6sql6-sqlite, qt6-translations-l10n, wordnet-base")
describe_package(librulewright-dev libdevel "This package has the header, the CMake package and an example."
    "${library}")
describe_package(rulewright-cli science "This package has the command line, which needs no GUI libraries."
    "${library}")
describe_package(rulewright science "This package has the window, with its lessons and its manual."
    "${library}, fonts-dejavu-core, hicolor-icon-theme, qt6-qpa-plugins, shared-mime-info")
# The GTK theme is how Qt learns that the desktop is dark.
set(CPACK_DEBIAN_RULEWRIGHT_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland, rulewright-cli")
set(CPACK_DEBIAN_RULEWRIGHT-CLI_PACKAGE_SUGGESTS "bash-completion, slurm-client")
include(CPack)
