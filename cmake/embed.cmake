# foothold_embed(TARGET NAME PATTERN): compiles the text files that match into TARGET. A source gets them, sorted, by
#
#     constexpr auto files = std::to_array<formats::EmbeddedFile>({
#     #include "NAME.inc"
#     });
#
# Adding or editing a file configures the build again.
function(foothold_embed target name pattern)
    set(rows "")
    file(GLOB paths CONFIGURE_DEPENDS ${pattern})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
    foreach(path IN LISTS paths)
        cmake_path(GET path STEM LAST_ONLY stem)
        file(READ ${path} text)
        string(APPEND rows "{\"${stem}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "@rows@" @ONLY)
    target_include_directories(${target} PRIVATE ${folder})
    # The standard promises only 65,536 characters in a literal.
    target_compile_options(${target} PRIVATE -Wno-overlength-strings)
endfunction()
