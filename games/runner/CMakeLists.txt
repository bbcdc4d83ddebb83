foothold_game(runner
    game.cpp match.cpp
    rules/board.cpp rules/draws.cpp rules/engine.cpp rules/invariants.cpp rules/layout.cpp
    agents/seats.cpp
    show/show.cpp)
