foothold_layer(check RUNTIME USES body
    SOURCES
    bound/clearance.cpp
    bound/flood.cpp
    bound/phases.cpp
    bound/steering.cpp
    targets.cpp
)
