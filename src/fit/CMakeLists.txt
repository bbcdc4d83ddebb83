foothold_layer(fit USES formats
    SOURCES body_text.cpp events.cpp fit.cpp footage.cpp jump_rules.cpp replay.cpp tuner.cpp)
