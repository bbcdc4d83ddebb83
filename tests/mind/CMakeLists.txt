foothold_test(behaviour SOURCES assembler_test.cpp troop_test.cpp LIBRARIES foothold_mind)
