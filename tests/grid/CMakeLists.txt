find_package(Threads REQUIRED)

foothold_test(grid
    SOURCES c_grid_test.cpp grid_test.cpp moving_ai_test.cpp
    LIBRARIES foothold_c_bindings foothold_formats Threads::Threads)
