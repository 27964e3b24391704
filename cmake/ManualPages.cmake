# Writes the manual pages into the folder OUTPUT. It fills the templates in resources/man with what
# the programs WINDOW and CLI print for --help, so the pages cannot miss a command or an option.

function(help_of result)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LANGUAGE=en LC_ALL=C.UTF-8 ${ARGN} --help
        OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    # Qt wraps long descriptions, and puts values in angle brackets.
    string(REGEX REPLACE "\n    +" " " help "${help}")
    string(REGEX REPLACE "<([A-Z=,]+)>" "\\1" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

# The indented lines under a heading, each with the line break before it.
function(lines_under result heading help)
    string(REGEX MATCH "\n${heading}:((\n  [^\n]+)+)" found "${help}")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(to_roff result lines)
    string(REPLACE "-" "\\-" lines "${lines}")
    string(REGEX REPLACE "\n  (([^ \n]+ )+) +" "\n.TP\n.B \\1\n" lines "${lines}")
    string(REPLACE " \n" "\n" lines "${lines}")
    string(STRIP "${lines}" lines)
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

help_of(help ${WINDOW})
lines_under(options Options "${help}")
to_roff(window_options "${options}")

help_of(help ${CLI})
lines_under(common Options "${help}")
to_roff(common_options "${common}")
lines_under(listed Commands "${help}")
string(REGEX MATCHALL "\n  [a-z]+" names "${listed}")
set(commands "")
foreach(name ${names})
    string(STRIP "${name}" name)
    help_of(help ${CLI} ${name})
    string(REGEX MATCH "^Usage: [^ ]+ ([^\n]+) \\[OPTIONS\\]\n([^\n]+)" found "${help}")
    string(APPEND commands ".SS ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}\n")
    lines_under(options Options "${help}")
    string(REPLACE "${common}" "" options "${options}")
    to_roff(options "${options}")
    if(options)
        string(APPEND commands "${options}\n")
    endif()
endforeach()
string(STRIP "${commands}" commands)

foreach(page grownups.6 grownups-cli.6)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/../resources/man/${page}.in ${OUTPUT}/${page} @ONLY)
    # Debian wants them compressed, with no date inside.
    execute_process(COMMAND gzip -9nf ${OUTPUT}/${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
