cmake_minimum_required(VERSION 3.25)
project(Rulewright VERSION 0.2.0 LANGUAGES CXX)

option(RULEWRIGHT_GUI "Build the window as well as the command line" ON)
option(RULEWRIGHT_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

# The packages go to /usr, whose folders Debian names in its own way. Programs find the library under any prefix.
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
    set(CMAKE_INSTALL_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE} CACHE PATH "Where libraries are installed")
endif()
include(GNUInstallDirs)
set(CMAKE_INSTALL_RPATH $ORIGIN/../${CMAKE_INSTALL_LIBDIR})

add_subdirectory(core)
add_subdirectory(app/cli)
if(RULEWRIGHT_GUI)
    add_subdirectory(app/gui)
endif()
include(cmake/Packaging.cmake)
if(RULEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
