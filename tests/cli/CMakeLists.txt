slipway_tests(cli NEEDS slipway)

add_executable(stand_in_engine host/fixtures/stand_in_engine.cpp)
target_link_libraries(stand_in_engine PRIVATE Qt6::Core)
slipway_compile_options(stand_in_engine)
set_target_properties(stand_in_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(cli_tests stand_in_engine)
