foothold_test(body_file SOURCES body_file_test.cpp proof_file_test.cpp LIBRARIES foothold_formats foothold_test_support)
foothold_test(level_file
    SOURCES ldtk_test.cpp legend_test.cpp moving_platforms_test.cpp
        obvious_names_test.cpp reading.cpp real_levels_test.cpp text_level_test.cpp
        tiled_test.cpp
    LIBRARIES foothold_check foothold_formats foothold_test_support)
