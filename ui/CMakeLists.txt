hashmark_layer(ui ${CMAKE_CURRENT_SOURCE_DIR} USES usecases jobs PUBLIC Qt6::Widgets
    PRIVATE Qt6::PrintSupport Qt6::Charts Qt6::Svg)
target_include_directories(hashmark_ui PUBLIC ${PROJECT_SOURCE_DIR})
set_target_properties(hashmark_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(hashmark_ui PRIVATE ${HASHMARK_STANDARD_HEADERS} <QtWidgets>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(hashmark_ui look PREFIX / BASE ${resources} FILES ${icons} ${resources}/style.qss)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(hashmark_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
