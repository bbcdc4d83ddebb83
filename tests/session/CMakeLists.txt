foothold_test(session
    SOURCES archive_test.cpp replay_test.cpp session_test.cpp state_machine_test.cpp
    LIBRARIES foothold_session)
