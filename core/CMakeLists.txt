find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(ZLIB REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Qt6 6.4 REQUIRED COMPONENTS Network Sql)
find_package(RapidJSON REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(REVENGE REQUIRED IMPORTED_TARGET librevenge-stream-0.0 librevenge-0.0)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
find_path(SPECTRA_INCLUDE_DIR Spectra/SymEigsSolver.h REQUIRED)
pkg_check_modules(HUNSPELL REQUIRED IMPORTED_TARGET hunspell)
find_library(DNNL_LIBRARY dnnl REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(HYPHEN_LIBRARY hyphen REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
# The programs share it, but its interface is private. A DLL would need a mark on each symbol, so there it is static.
if(WIN32)
    list(FILTER sources EXCLUDE REGEX _posix)
    add_library(rulewright-core STATIC ${sources})
else()
    list(FILTER sources EXCLUDE REGEX _windows)
    add_library(rulewright-core SHARED ${sources})
endif()
qt_wrap_cpp(mocs jobs/job.h jobs/job_queue.h label/assistant.h workspace/workspace.h TARGET rulewright-core)
target_sources(rulewright-core PRIVATE ${mocs})
target_include_directories(rulewright-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(rulewright-core SYSTEM PRIVATE ${SPECTRA_INCLUDE_DIR})
target_link_libraries(rulewright-core
    PUBLIC $<BUILD_INTERFACE:Qt6::Core>
    PRIVATE OpenMP::OpenMP_CXX ICU::uc ICU::i18n ZLIB::ZLIB Eigen3::Eigen PkgConfig::HIGHWAY yaml-cpp
            PkgConfig::HUNSPELL PkgConfig::RE2 PkgConfig::ZIP PkgConfig::REVENGE PkgConfig::XXHASH LibXml2::LibXml2
            Qt6::Network Qt6::Sql ${CSV_LIBRARY} ${DNNL_LIBRARY} ${HYPHEN_LIBRARY} ${CMAKE_DL_LIBS})
target_compile_definitions(rulewright-core
    PUBLIC RULEWRIGHT_VERSION="${PROJECT_VERSION}"
    # The vector loops keep vectors in structs, which Arm's scalable ones do not allow, so there they use NEON.
    PRIVATE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)" EIGEN_DONT_PARALLELIZE)
# Without contraction a dot product has the same bits from a vector loop as from a plain one.
target_compile_options(rulewright-core PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-semantic-interposition)
target_precompile_headers(rulewright-core PRIVATE <QCoreApplication> <functional> <stop_token> <QHash> <QStringList>)
set(vector_loops learn/linear/dual_sweep.cpp numeric/kernel_loops.cpp numeric/layers.cpp numeric/simd.cpp)
set_source_files_properties(${mocs} ${vector_loops} base/platform_windows.cpp numeric/singular_vectors.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(numeric/layers.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=fast SKIP_PRECOMPILE_HEADERS ON)

qt_add_resources(rulewright-core data
    PREFIX /rulewright
    BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ../resources/ehhr-bert.json ../resources/ehhr-results.csv ../resources/ehhr-tfidf.json
          ../resources/results.csv ../resources/stop-words.txt ../resources/thesis.rules
          ../resources/no-labels.rules ../resources/normal.rules ../resources/quick.rules ../resources/recipe-results.csv)

file(GLOB_RECURSE lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.md)
qt_add_resources(rulewright-core lessons PREFIX /rulewright BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})

# The library's messages are in English.
if(NOT RULEWRIGHT_PROGRAMS)
    return()
endif()
# Debian's CMake package for this tool would bring in Designer and Assistant.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR}
    NO_SYSTEM_ENVIRONMENT_PATH REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(source IN LISTS translations)
    cmake_path(GET source STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled} DEPENDS ${source} VERBATIM)
    qt_add_resources(rulewright-core ${name} PREFIX /rulewright/translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
