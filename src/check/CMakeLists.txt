foothold_layer(check RUNTIME USES nav
    SOURCES
    bound/clearance.cpp
    bound/flood.cpp
    bound/phases.cpp
    bound/steering.cpp
    miss/atlas.cpp
    miss/miss_gauge.cpp
    nearest_miss.cpp
    tightest_jump.cpp
)
