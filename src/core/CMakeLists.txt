foothold_layer(core RUNTIME SOURCES archive.cpp scan.cpp words.cpp)
