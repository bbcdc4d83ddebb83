# Lua 5.4 is linked statically, which is its faster form and keeps its names out of LuaJIT's way.
find_library(LUA_LIBRARY liblua5.4.a REQUIRED)
find_path(LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUAJIT_LIBRARY luajit-5.1 REQUIRED)
find_path(LUAJIT_INCLUDE_DIR luajit.h PATH_SUFFIXES luajit-2.1 REQUIRED)

add_library(foothold_bench_script STATIC arena.cpp lua_peer.cpp luajit_peer.cpp script_rows.cpp)
foothold_warnings(foothold_bench_script)
foothold_embed(foothold_bench_script programs ${CMAKE_CURRENT_SOURCE_DIR}/behaviours/*.bvm)
foothold_embed(foothold_bench_script machines ${CMAKE_CURRENT_SOURCE_DIR}/machines/*.lua)
foothold_embed(foothold_bench_script coroutines ${CMAKE_CURRENT_SOURCE_DIR}/coroutines/*.lua)
target_include_directories(foothold_bench_script PRIVATE ..)
set_source_files_properties(lua_peer.cpp PROPERTIES INCLUDE_DIRECTORIES ${LUA_INCLUDE_DIR})
set_source_files_properties(luajit_peer.cpp PROPERTIES
    INCLUDE_DIRECTORIES ${LUAJIT_INCLUDE_DIR} COMPILE_DEFINITIONS FOOTHOLD_LUAJIT_LIBRARY="${LUAJIT_LIBRARY}")
target_link_libraries(foothold_bench_script PRIVATE foothold::foothold foothold_maze ${LUA_LIBRARY} ${CMAKE_DL_LIBS})
target_link_options(foothold_bench_script INTERFACE LINKER:--export-dynamic-symbol=arena_*)
