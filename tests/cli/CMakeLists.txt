slipway_tests(cli LINK slipway_devices NEEDS slipway)

add_executable(stand_in_engine host/fixtures/stand_in_engine.cpp)
target_link_libraries(stand_in_engine PRIVATE Qt6::Core)
slipway_compile_options(stand_in_engine)
# It crashes on purpose, which a sanitizer would catch and report.
target_compile_options(stand_in_engine PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-sanitize=all>)
target_link_options(stand_in_engine PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-sanitize=all>)
set_target_properties(stand_in_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(cli_tests stand_in_engine)
