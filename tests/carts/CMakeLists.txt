foothold_test(carts SOURCES bots_test.cpp rules_test.cpp LIBRARIES foothold_carts)
