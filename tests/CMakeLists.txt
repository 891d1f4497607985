# Qt6::Test defines each folder's own paths as macros, which would defeat a precompiled header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# So would linking Qt Network to some tests only, since <QTest> looks for it.
set_property(TARGET Qt6::Test APPEND PROPERTY INTERFACE_LINK_LIBRARIES Qt6::Network)
# Optimising the tests themselves would take far longer than it saves.
set_property(TARGET Qt6::Test APPEND PROPERTY INTERFACE_COMPILE_OPTIONS
    $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O0>)

slipway_precompiled_header(test LINK Qt6::Test HEADERS <QTemporaryDir> <QTest>)
slipway_precompiled_header(widget_test LINK Qt6::Test Qt6::Widgets
    HEADERS <QTemporaryDir> <QTest> ${SLIPWAY_WIDGET_HEADERS})

# These need neither the lab nor Linux's tools, and get the label `portable`.
set(portable_tests
    backend/tool_launch backend/tool_output base/columns base/identifiers binary/launch_failure
    binary/outputs build/diagnostics cli/native_program cli/set devices/adb_list
    devices/device_lock devices/facts devices/file_hashes fuzz/replay gui/figure gui/main_window
    gui/task pipeline/metric_patterns pipeline/race project/editor project/loader results/export
    results/pairing results/statistics results/store results/stored_data)

# The current folder as the program <name>_tests. Each `x_test.cpp` in it holds one SLIPWAY_TEST and
# becomes the ctest test `<name>/x`. A file named `x_lab_test.cpp` runs inside the device lab.
# `fixtures` subfolders are data, and are not compiled.
function(slipway_tests name)
    cmake_parse_arguments(ARG "WIDGETS" "" "LINK;NEEDS" ${ARGN})
    set(target ${name}_tests)
    add_executable(${target})
    if(ARG_WIDGETS)
        slipway_sources(${target} FOLDER . EXCLUDE "/fixtures/" PCH widget_test)
        target_link_libraries(${target} PRIVATE slipway_widget_test_main)
    else()
        slipway_sources(${target} FOLDER . EXCLUDE "/fixtures/" PCH test)
        target_link_libraries(${target} PRIVATE slipway_test_main)
    endif()
    target_link_libraries(${target} PRIVATE ${ARG_LINK})
    if(ARG_NEEDS)
        add_dependencies(${target} ${ARG_NEEDS})
    endif()
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

    file(GLOB_RECURSE files CONFIGURE_DEPENDS *_test.cpp)
    list(FILTER files EXCLUDE REGEX "/fixtures/")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        string(REGEX REPLACE "_test$" "" suite ${stem})
        set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${suite})
        if(suite MATCHES "_lab$")
            if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
                continue()
            endif()
            list(PREPEND command ${PROJECT_SOURCE_DIR}/tests/lab/lab.sh)
        endif()
        add_test(NAME ${name}/${suite} COMMAND ${command})
        set_tests_properties(${name}/${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
        if(${name}/${suite} IN_LIST portable_tests)
            set_tests_properties(${name}/${suite} PROPERTIES LABELS portable)
        endif()
    endforeach()
endfunction()

slipway_add_subfolders()
