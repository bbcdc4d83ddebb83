foothold_test(runner_show
    SOURCES explanation_test.cpp player_test.cpp presenter_test.cpp
    LIBRARIES foothold_runner)
