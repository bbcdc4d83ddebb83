foothold_layer(body RUNTIME SOURCES body.cpp placement.cpp rules.cpp USES level)
