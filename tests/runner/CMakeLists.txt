add_subdirectory(bot)
add_subdirectory(rules)
