#pragma once
#include <gtest/gtest.h>

#include <filesystem>

namespace foothold::test {

/// The folder `shared` beside the repository. It holds other people's levels, which we may not ship.
inline std::filesystem::path shared_data() {
    return std::filesystem::path(FOOTHOLD_SOURCE_DIR).parent_path() / "shared";
}

/// The fixture of tests that read shared_data(). They are reported as skipped where it is absent.
class SharedDataTest : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::is_directory(shared_data())) GTEST_SKIP() << shared_data() << " is absent";
    }
};

}  // namespace foothold::test
