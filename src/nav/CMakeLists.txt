foothold_layer(nav RUNTIME USES body
    SOURCES
    flight_plans.cpp
    flyer.cpp
    foothold_index.cpp
    footwork.cpp
    gait.cpp
    move_finder.cpp
    move_graph.cpp
    rehearsal.cpp
    targets.cpp
)
