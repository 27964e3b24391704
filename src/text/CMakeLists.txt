grownups_layer(text USES grownups_core Qt6::Core)
target_precompile_headers(grownups_text PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QStringList> <QVariant> <bitset> <set> <span>)

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(grownups_text TS_FILES ${languages}
    QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent)
qt_add_resources(grownups_text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogs})
qt_add_resources(grownups_text vocabulary PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    OPTIONS --no-compress FILES ${PROJECT_SOURCE_DIR}/resources/vocabulary.tsv)
