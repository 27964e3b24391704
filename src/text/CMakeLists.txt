grownups_layer(text USES grownups_core Qt6::Core)
target_precompile_headers(grownups_text PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QStringList> <QVariant> <bitset> <set> <span>)

qt_add_lrelease(grownups_text TS_FILES ${PROJECT_SOURCE_DIR}/translations/grownups_en.ts
    QM_FILES_OUTPUT_VARIABLE catalogs OPTIONS -silent)
qt_add_resources(grownups_text translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${catalogs})
