foothold_layer(check RUNTIME USES nav
    SOURCES
    bound/clearance.cpp
    bound/flood.cpp
    bound/phases.cpp
    bound/steering.cpp
)
