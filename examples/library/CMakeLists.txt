cmake_minimum_required(VERSION 3.25)
project(Classify LANGUAGES CXX)

find_package(Rulewright 0.2 REQUIRED)

add_executable(classify classify.cpp)
target_link_libraries(classify PRIVATE Rulewright::library)
