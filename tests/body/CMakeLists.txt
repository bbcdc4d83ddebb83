foothold_test(body
    SOURCES body_test.cpp mechanics_test.cpp platform_test.cpp terrain_test.cpp
    LIBRARIES foothold_body foothold_test_support
)
