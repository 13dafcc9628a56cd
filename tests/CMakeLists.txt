find_package(Qt6 6.4 REQUIRED COMPONENTS Network Sql Test)
find_package(ZLIB REQUIRED)

add_library(test-support STATIC support/fixtures.cpp support/mock_hub.cpp)
target_link_libraries(test-support PUBLIC rulewright-core Qt6::Network Qt6::Test)
target_compile_definitions(test-support PUBLIC
    RULEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RULEWRIGHT_CLI="$<TARGET_FILE:rulewright-cli>")
target_precompile_headers(test-support PRIVATE <QTest> <QJsonObject> <stop_token>)
add_dependencies(test-support rulewright-cli)

function(add_qt_test_program source support)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE ${support})
    target_precompile_headers(${name} REUSE_FROM ${support})
endfunction()

# A home of their own keeps the tests from the developer's encoders and cache.
set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 XDG_DATA_HOME=${home}/data XDG_CACHE_HOME=${home}/cache)

# Makes a test of each file that matches the pattern.
function(add_tests pattern support)
    file(GLOB sources CONFIGURE_DEPENDS ${pattern})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        if(WIN32 AND name MATCHES slurm)
            continue()
        endif()
        add_qt_test_program(${source} ${support})
        add_test(NAME ${name} COMMAND ${launcher_of_${name}} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

set(launcher_of_test_slurm ${CMAKE_CURRENT_SOURCE_DIR}/with_slurm.sh)
add_tests(test_*.cpp test-support)
target_link_libraries(test_scale PRIVATE ZLIB::ZLIB)
target_link_libraries(test_rule_code PRIVATE Qt6::Sql)
target_link_libraries(test_workspace PRIVATE Qt6::Sql)

foreach(source IN ITEMS benchmarks/label_queues.cpp benchmarks/reading.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE rulewright-core)
endforeach()

add_executable(classify ${PROJECT_SOURCE_DIR}/examples/library/classify.cpp)
target_link_libraries(classify PRIVATE rulewright-library)
target_link_libraries(test_library PRIVATE rulewright-library)

if(RULEWRIGHT_PYTHON)
    find_package(Python REQUIRED COMPONENTS Interpreter)
    add_test(NAME python COMMAND Python::Interpreter -B -m pytest -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python PROPERTIES ENVIRONMENT
        "${test_environment};PYTHONPATH=${PROJECT_BINARY_DIR}/python;RULEWRIGHT_CLI=$<TARGET_FILE:rulewright-cli>")
endif()

# Every build replays the fuzzer's seeds as a test. Only the fuzz preset has libFuzzer to go further.
add_library(fuzz-targets STATIC fuzz/targets.cpp)
target_link_libraries(fuzz-targets PUBLIC rulewright-core PRIVATE ZLIB::ZLIB)
target_link_libraries(test_formats PRIVATE fuzz-targets)
target_link_libraries(test_models PRIVATE fuzz-targets)
add_executable(fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(fuzz PRIVATE fuzz-targets -fsanitize=fuzzer)

if(RULEWRIGHT_GUI)
    add_library(gui-test-support STATIC support/user.cpp)
    target_link_libraries(gui-test-support PUBLIC test-support rulewright-gui)
    target_precompile_headers(gui-test-support PRIVATE <QTest> <QMainWindow> <QTableView> <stop_token>)
    add_tests(gui/test_*.cpp gui-test-support)
    add_qt_test_program(${PROJECT_SOURCE_DIR}/benchmarks/window_latency.cpp gui-test-support)
endif()

# For clang-tidy, which would otherwise read Qt's headers again for each test. Each main() gets a name of its own.
if(RULEWRIGHT_LINT)
    file(GLOB sources CONFIGURE_DEPENDS test_*.cpp gui/test_*.cpp)
    add_library(all-tests OBJECT ${sources})
    set_target_properties(all-tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        UNITY_BUILD_BATCH_SIZE 13 UNITY_BUILD_UNIQUE_ID main)
    target_link_libraries(all-tests PRIVATE gui-test-support rulewright-library Qt6::Sql)
    add_custom_target(test-mocs)
    add_dependencies(test-mocs all-tests_autogen window_latency_autogen)
endif()
