# foothold_embed_font(NAME FILE): finds an installed font and writes it out as the array
# foothold::scene::NAME_font of NAME_font_size bytes, in the source file ${NAME_font_source}. The command then needs
# no font to run.
function(foothold_embed_font name file)
    find_file(FOOTHOLD_${name}_FONT ${file} REQUIRED
        PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_font_bytes.cpp)
    if(${FOOTHOLD_${name}_FONT} IS_NEWER_THAN ${source})
        file(READ ${FOOTHOLD_${name}_FONT} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
        file(WRITE ${source} "namespace foothold::scene { extern const unsigned char ${name}_font[]{${bytes}};\n"
            "extern const unsigned ${name}_font_size = sizeof ${name}_font; }\n")
    endif()
    set(${name}_font_source ${source} PARENT_SCOPE)
endfunction()
