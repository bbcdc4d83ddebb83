#pragma once

/// Arena's functions, for each way of binding them: TEST(member, "INSTRUCTION") and ACTION(the same).
#define FOOTHOLD_ARENA_CALLS(TEST, ACTION) \
    TEST(range, "RANGE")                   \
    TEST(search, "SEARCH")                 \
    TEST(search_left, "SEARCH LEFT")       \
    TEST(search_right, "SEARCH RIGHT")     \
    TEST(verify_l, "VERIFY L")             \
    TEST(verify_f, "VERIFY F")             \
    TEST(type, "TYPE")                     \
    ACTION(move, "MOVE")                   \
    ACTION(step_left, "STEP LEFT")         \
    ACTION(step_right, "STEP RIGHT")       \
    ACTION(turn_left, "TURN LEFT")         \
    ACTION(turn_right, "TURN RIGHT")       \
    ACTION(fire, "FIRE")
