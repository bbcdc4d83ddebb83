foothold_layer(core RUNTIME SOURCES archive.cpp plane.cpp scan.cpp words.cpp)
