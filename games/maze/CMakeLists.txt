foothold_game(maze
    game.cpp match.cpp
    rules/board.cpp rules/invariants.cpp rules/setup.cpp rules/step.cpp rules/turn.cpp
    levels/generator.cpp levels/level_file.cpp
    agents/bots.cpp agents/player.cpp agents/trial.cpp
    show/debugger.cpp show/pictures.cpp show/presenter.cpp show/show.cpp)
foothold_embed(foothold_maze behaviours ${CMAKE_CURRENT_SOURCE_DIR}/behaviours/*.bvm)
foothold_embed(foothold_maze levels ${CMAKE_CURRENT_SOURCE_DIR}/levels/crypt.maze)
foothold_embed(foothold_maze sheets ${CMAKE_CURRENT_SOURCE_DIR}/show/art/*.sheet)
