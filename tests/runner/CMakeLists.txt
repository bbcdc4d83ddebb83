add_subdirectory(bot)
add_subdirectory(rules)
add_subdirectory(show)
add_subdirectory(files)
