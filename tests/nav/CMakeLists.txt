foothold_test(nav
    SOURCES
    graph_search_test.cpp
    move_graph_test.cpp
    LIBRARIES foothold_check foothold_formats foothold_test_support
)
