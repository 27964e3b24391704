grownups_layer(document USES grownups_io Qt6::Concurrent Qt6::Gui)
set_target_properties(grownups_document PROPERTIES AUTOMOC ON)
target_precompile_headers(grownups_document PRIVATE
    <QAbstractItemModel> <QCoreApplication> <QFutureWatcher> <QJsonValue> <QUndoStack>
    ${PROJECT_SOURCE_DIR}/src/core/scenario/results.h)
