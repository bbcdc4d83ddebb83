foothold_game(runner
    game.cpp match.cpp
    rules/board.cpp rules/draws.cpp rules/engine.cpp rules/invariants.cpp rules/layout.cpp
    agents/seats.cpp
    agents/planner.cpp levels/generator.cpp search/search.cpp search/ways.cpp
    show/show.cpp)
