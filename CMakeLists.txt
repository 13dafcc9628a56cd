cmake_minimum_required(VERSION 3.25)
project(Rulewright VERSION 0.1.0 LANGUAGES CXX)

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

add_subdirectory(core)
add_subdirectory(app/cli)
if(RULEWRIGHT_GUI)
    add_subdirectory(app/gui)
endif()
if(RULEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
