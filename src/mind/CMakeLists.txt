foothold_layer(mind RUNTIME USES nav
    SOURCES
    behaviour/analysis.cpp
    behaviour/assembler.cpp
    behaviour/disassembler.cpp
    behaviour/instruction_set.cpp
    behaviour/muster.cpp
    behaviour/program.cpp
    behaviour/scanner.cpp
    behaviour/sift.cpp
    behaviour/troop.cpp
    behaviour/turn.cpp
    objectives/manager.cpp
    objectives/objectives.cpp
    objectives/rivals.cpp
    objectives/trip.cpp
)
