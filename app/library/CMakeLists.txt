# The one interface for other programs. It exports what rulewright.h declares, and nothing of Qt.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(rulewright-library SHARED ${sources})
target_sources(rulewright-library PUBLIC FILE_SET HEADERS BASE_DIRS include FILES include/rulewright.h)
set_target_properties(rulewright-library PROPERTIES OUTPUT_NAME rulewright EXPORT_NAME library
    DEFINE_SYMBOL RULEWRIGHT_BUILDING CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(rulewright-library PUBLIC cxx_std_20)
target_link_libraries(rulewright-library PRIVATE rulewright-core)
if(LINUX)
    # Without it, the standard library's templates would be exported too.
    target_link_options(rulewright-library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
