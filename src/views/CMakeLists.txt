grownups_layer(views USES grownups_models Qt6::Charts Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
set_target_properties(grownups_views PROPERTIES AUTOMOC ON)
target_precompile_headers(grownups_views PRIVATE
    <QAbstractItemView> <QApplication> <QBoxLayout> <QChartView> <QComboBox> <QGraphicsItem>
    <QJsonValue> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QToolButton>
    ${PROJECT_SOURCE_DIR}/src/document/document.h ${PROJECT_SOURCE_DIR}/src/text/fill.h
    ${PROJECT_SOURCE_DIR}/src/text/tables/table.h)

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/views/*.ui)
grownups_forms(grownups_views ${forms})

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(grownups_views icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/examples/*
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(grownups_views manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${manual})
