foothold_test(fit SOURCES fit_test.cpp LIBRARIES foothold_fit foothold_test_support)
