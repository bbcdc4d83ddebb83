# foothold_libraries(LAYER...): the two libraries that games link, both made of the layers' objects.
#
#   foothold::foothold  static, with the C++ and C interfaces
#   foothold::c         shared, and exports only the C interface
function(foothold_libraries)
    list(TRANSFORM ARGN PREPEND foothold_ OUTPUT_VARIABLE layers)
    list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(foothold STATIC ${objects})
    add_library(foothold_c SHARED ${objects})
    add_library(foothold::foothold ALIAS foothold)
    add_library(foothold::c ALIAS foothold_c)
    foreach(target foothold foothold_c)
        add_dependencies(${target} ${layers})
        set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
        target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    endforeach()
    target_compile_features(foothold INTERFACE cxx_std_20)

    # Before 1.0, each minor version may change the interface.
    set_target_properties(foothold_c PROPERTIES
        EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    foothold_export_c_interface(foothold_c)
endfunction()

# The linker is told what to export, so foothold.h needs no macros and any FFI can read it.
function(foothold_export_c_interface target)
    if(WIN32)
        set(header ${PROJECT_SOURCE_DIR}/include/foothold/foothold.h)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
        file(READ ${header} text)
        string(REGEX REPLACE "//[^\n]*" "" text "${text}")
        string(REGEX MATCHALL "foothold_[a-z_]+\\(" names "${text}")
        string(REGEX REPLACE "\\(;?" "\n" names "${names}")
        file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${names}")
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
        set_target_properties(${target} PROPERTIES PREFIX "")
        if(MINGW)
            target_link_options(${target} PRIVATE -static)  # So that a game ships one DLL, and not the compiler's.
        endif()
    elseif(APPLE)
        target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_foothold_*")
    else()
        file(CONFIGURE OUTPUT exports.map CONTENT "{ global: foothold_*; local: *; };\n")
        target_link_options(${target} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/exports.map")
    endif()
endfunction()
