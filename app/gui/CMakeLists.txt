find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)

# A library, so that tests can drive the real window.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(rulewright-gui STATIC ${sources})
set_target_properties(rulewright-gui PROPERTIES AUTOMOC ON)
target_link_libraries(rulewright-gui PUBLIC rulewright-core Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_precompile_headers(rulewright-gui PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QPainter> <QPushButton> <QTableView> <QThread> <stop_token>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(rulewright-gui icons PREFIX /rulewright BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(rulewright-gui manual
    PREFIX /rulewright/manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})

add_executable(rulewright WIN32 main.cpp)
target_link_libraries(rulewright PRIVATE rulewright-gui)
