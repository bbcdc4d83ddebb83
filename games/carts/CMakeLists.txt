foothold_game(carts
    game.cpp match.cpp
    rules/bananas.cpp rules/cans.cpp rules/discs.cpp rules/driving.cpp rules/invariants.cpp rules/race.cpp
    rules/shop.cpp
    shops/generator.cpp shops/shop_file.cpp
    agents/driver.cpp agents/floor_plan.cpp agents/player.cpp agents/shopper.cpp agents/wants.cpp
    show/art.cpp show/dashboard.cpp show/debug.cpp show/presenter.cpp show/show.cpp show/sounds.cpp show/stills.cpp
    show/things.cpp)
foothold_embed(foothold_carts sheets ${CMAKE_CURRENT_SOURCE_DIR}/show/art/*.sheet)
foothold_embed(foothold_carts shops ${CMAKE_CURRENT_SOURCE_DIR}/shops/shops.txt)
foothold_embed(foothold_carts personalities ${CMAKE_CURRENT_SOURCE_DIR}/agents/personalities/*.toml)
