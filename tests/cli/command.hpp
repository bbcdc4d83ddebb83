#pragma once
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/scratch_folder.hpp"

namespace foothold::test {

inline constexpr const char* narrow_gap =
    "..........\n..........\n..........\n..........\nS........G\n####...###\n";
inline constexpr const char* wide_gap =
    "..............\n..............\n..............\n..............\nS............G\n####.......###\n";
inline constexpr const char* flat = "S..G\n####\n";

/// The path of a file in levels/.
[[nodiscard]] std::string own_level(const std::string& name);

struct Ending {
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const;
    /// The text under one key of each of the JSON's levels.
    [[nodiscard]] std::vector<std::string> each(const char* key) const;
};

/// Runs the real command in a folder of its own.
class Command : public testing::Test {
protected:
    /// `output` is a file for standard output, in place of Ending::out.
    Ending foothold(const std::vector<std::string>& arguments, const std::string& output = {}) const;

    ScratchFolder folder;
};

}  // namespace foothold::test
