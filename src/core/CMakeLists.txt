foothold_layer(core RUNTIME SOURCES scan.cpp)
