foothold_layer(level RUNTIME SOURCES shape_rects.cpp terrain.cpp track.cpp USES core)
