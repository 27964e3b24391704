if(GROWNUPS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# The same everywhere, so that targets can share precompiled headers.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(QT_NO_KEYWORDS GROWNUPS_VERSION="${PROJECT_VERSION}")

# Many files compile as one unit, since the headers take most of a file's time. So a private name
# must be unique within its target.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 70 CACHE STRING
    "Files in one unit: many make the first build quick, and few make later ones quick")
# moc reads only headers, so a layer need not wait for those that it uses to be linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# moc is given these folders, and would spend most of its time on a standard library that it does
# not need.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+")
# GCC is a tenth quicker if it collects no garbage in its first gigabyte.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)
# A unit takes up to 2 GB, so Ninja compiles one for each core only as far as the memory goes.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
math(EXPR fitting "${megabytes} / 1800")
set(units ${cores})
if(fitting EQUAL 0)
    set(units 1)
elseif(fitting LESS cores)
    set(units ${fitting})
endif()
set_property(GLOBAL PROPERTY JOB_POOLS compiling=${units})
set(CMAKE_JOB_POOL_COMPILE compiling)

# What clang-tidy needs built, and what its cached results depend on.
add_custom_target(generated_headers)
file(WRITE ${PROJECT_BINARY_DIR}/qt-version.txt ${Qt6_VERSION})

# Marks a target as product source: strict warnings, and no strings that dodge translation.
function(grownups_source target)
    target_compile_definitions(${target} PRIVATE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Designated initializers leave fields to their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
            -Wno-missing-field-initializers $<$<BOOL:${GROWNUPS_STRICT}>:-Werror>)
        # At -O1, GCC cannot see that a std::optional is checked before it is read.
        target_compile_options(${target} PRIVATE
            $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Wno-maybe-uninitialized>)
    endif()
endfunction()

# Makes the library of one folder of src/, from all that the folder holds but main.cpp.
function(grownups_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(grownups_${name} STATIC ${sources})
    # Otherwise moc does not notice a file that the glob has newly found.
    set_target_properties(grownups_${name} PROPERTIES AUTOGEN_TARGET_DEPENDS "${sources}")
    target_include_directories(grownups_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(grownups_${name} PUBLIC ${layer_USES})
    grownups_source(grownups_${name})
endfunction()

# Lets a target use Designer forms from ui/. Their headers count as system headers for the linters.
function(grownups_forms target)
    qt_wrap_ui(headers ${ARGN})
    set_source_files_properties(${headers} PROPERTIES SKIP_AUTOGEN ON)
    add_custom_target(${target}_forms DEPENDS ${headers})
    add_dependencies(${target} ${target}_forms)
    add_dependencies(generated_headers ${target}_forms)
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
