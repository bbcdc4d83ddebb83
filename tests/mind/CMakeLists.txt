foothold_test(behaviour SOURCES assembler_test.cpp troop_test.cpp LIBRARIES foothold_mind)
foothold_test(objectives SOURCES manager_test.cpp waypoints_test.cpp LIBRARIES foothold_mind foothold_formats)
