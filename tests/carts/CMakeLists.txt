foothold_test(objectives SOURCES manager_test.cpp waypoints_test.cpp LIBRARIES foothold_mind foothold_formats)
foothold_test(carts SOURCES bots_test.cpp rules_test.cpp LIBRARIES foothold_carts)
