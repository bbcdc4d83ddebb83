foothold_test(maze SOURCES levels_test.cpp play_test.cpp LIBRARIES foothold_maze)
