foothold_test(nav
    SOURCES
    graph_search_test.cpp
    LIBRARIES foothold_nav foothold_test_support
)
