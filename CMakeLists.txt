cmake_minimum_required(VERSION 3.25)
project(Grownups VERSION 0.1.0 DESCRIPTION "How NetHack's monsters grow up" LANGUAGES CXX)

option(GROWNUPS_STRICT "Treat the source's warnings as errors" OFF)
option(GROWNUPS_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

option(GROWNUPS_FUZZ "Build the libFuzzer targets; needs Clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts LinguistTools Svg Test Widgets)

find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

include(cmake/Layer.cmake)

foreach(layer core text io cli document models views app)
    add_subdirectory(src/${layer})
endforeach()

include(cmake/Translations.cmake)

enable_testing()
add_subdirectory(tests)
add_subdirectory(bench)
if(GROWNUPS_FUZZ)
    add_subdirectory(fuzz)
endif()
