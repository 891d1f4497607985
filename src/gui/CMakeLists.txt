slipway_add_subfolders()

# An object library, so that the linker keeps the pages, which nothing names: they register
# themselves.
add_library(slipway_gui OBJECT)
slipway_sources(slipway_gui FOLDER ${CMAKE_CURRENT_SOURCE_DIR}
    EXCLUDE "/gui/(charts/|main\\.cpp$)" PCH widgets)

# Not AUTOUIC, with which an edited form takes two builds to reach the program.
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
# In a cross build, rcc may know a compression that the target's Qt does not.
set_target_properties(slipway_gui PROPERTIES AUTORCC ON AUTORCC_OPTIONS --no-compress
    AUTOGEN_TARGET_DEPENDS "${form_headers}")
target_include_directories(slipway_gui SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_sources(slipway_gui PRIVATE ${form_headers} ${PROJECT_BINARY_DIR}/window.qrc)
target_link_libraries(slipway_gui
    PUBLIC slipway_pipeline slipway_charts Qt6::Widgets
    PRIVATE Qt6::Svg)

file(GLOB resources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
    ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/style/*)
list(TRANSFORM resources REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/resources/\\0</file>")
list(JOIN resources "\n" resources)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/window.qrc
    CONTENT "<RCC><qresource>\n${resources}\n</qresource></RCC>\n")

add_executable(slipway-gui WIN32 main.cpp)
slipway_compile_options(slipway-gui)
target_link_libraries(slipway-gui PRIVATE slipway_gui)
