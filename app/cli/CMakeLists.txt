file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rulewright-cli ${sources})
target_link_libraries(rulewright-cli PRIVATE rulewright-core)
target_precompile_headers(rulewright-cli PRIVATE <QCommandLineParser> <QCoreApplication> <QJsonArray> <QJsonObject> <stop_token>)
