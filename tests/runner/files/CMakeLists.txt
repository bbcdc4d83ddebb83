find_package(ZLIB REQUIRED)

foothold_test(runner_files
    SOURCES levels_test.cpp plays_test.cpp
    LIBRARIES foothold_runner ZLIB::ZLIB)
