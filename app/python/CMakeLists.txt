find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The build folder holds a package that can be imported as it is.
set(package ${PROJECT_BINARY_DIR}/python/rulewright)
pybind11_add_module(_native NO_EXTRAS native.cpp)
target_link_libraries(_native PRIVATE rulewright-library)
set_target_properties(_native PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} INSTALL_RPATH ${origin}/lib)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/rulewright rulewright/*.py)
foreach(module IN LISTS modules)
    configure_file(rulewright/${module} ${package}/${module} COPYONLY)
endforeach()

if(SKBUILD)
    install(TARGETS _native DESTINATION rulewright)
    install(TARGETS rulewright-core rulewright-library DESTINATION rulewright/lib)
endif()
