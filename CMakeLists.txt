cmake_minimum_required(VERSION 3.25)
project(Grownups VERSION 0.2.0 DESCRIPTION "How NetHack's monsters grow up" LANGUAGES CXX)
set(GROWNUPS_RELEASE_DATE 2027-01-02)

option(GROWNUPS_STRICT "Treat the source's warnings as errors" OFF)
option(GROWNUPS_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GROWNUPS_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(CMAKE_UNITY_BUILD "Compile several files as one unit" ON)
option(BUILD_TESTING "Build the tests and the benchmark" ON)

# The name of the desktop, AppStream and MIME files, and of the installed icon.
set(GROWNUPS_APP_ID app.grownups.explorer)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Concurrent LinguistTools PrintSupport Svg Test Widgets)

find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(ZLIB REQUIRED)

include(cmake/Layer.cmake)

foreach(layer core text io cli document models views app)
    add_subdirectory(src/${layer})
endforeach()

include(cmake/Translations.cmake)

include(cmake/Install.cmake)
if(LINUX)
    include(cmake/Package.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
if(GROWNUPS_FUZZ)
    add_subdirectory(fuzz)
endif()
