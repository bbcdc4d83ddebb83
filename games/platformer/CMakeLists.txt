foothold_game(platformer bots.cpp game.cpp generator.cpp match.cpp presenter.cpp show.cpp stage.cpp)
