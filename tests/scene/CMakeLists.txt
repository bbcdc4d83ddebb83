find_package(PkgConfig REQUIRED)
pkg_check_modules(decoders REQUIRED IMPORTED_TARGET stb)

foothold_test(scene
    SOURCES art_test.cpp check_picture_test.cpp draw_test.cpp proof_animation_test.cpp
    LIBRARIES foothold_scene foothold_test_support PkgConfig::decoders)
