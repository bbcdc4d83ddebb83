foothold_test(check
    SOURCES
    bound_test.cpp
    check_test.cpp
    judged_maps_test.cpp
    scenarios_test.cpp
    LIBRARIES foothold_check foothold_test_support
)
