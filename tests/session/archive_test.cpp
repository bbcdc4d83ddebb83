#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <foothold/archive.hpp>

namespace foothold {
namespace {

struct Party {
    std::int16_t gold = 0;
    std::vector<Cell> camps;
    std::array<std::uint8_t, 2> flags{};
    std::string name;

    void transfer(Archive& archive) { archive("gold", gold, "camps", camps, "flags", flags, "name", name); }
    bool operator==(const Party&) const = default;
};

Party sample() {
    return {-2, {{1, 2}, {3, 4}}, {5, 6}, "ab"};
}

std::vector<std::byte> saved(Party party) {
    Archive archive;
    archive(party);
    return archive.saved();
}

TEST(Archive, StoresNumbersLowByteFirstAndListsAfterTheirLengths) {
    std::vector<int> bytes;
    for (const std::byte byte : saved({0x0102, {}, {5, 6}, "a"})) bytes.push_back(static_cast<int>(byte));
    EXPECT_THAT(bytes, testing::ElementsAre(2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 5, 6, 1, 0, 0, 0, 0, 0, 0, 0, 'a'));
}

TEST(Archive, LoadsWhatItSavedAndFailsOnAnythingShorter) {
    const std::vector<std::byte> bytes = saved(sample());
    for (std::size_t size = 0; size <= bytes.size(); ++size) {
        Party party;
        Archive archive({bytes.data(), size});
        archive(party);
        EXPECT_EQ(archive.has_failed(), size < bytes.size());
        EXPECT_EQ(party == sample(), size == bytes.size());
    }
}

TEST(Archive, NamesTheFieldThatHoldsAByte) {
    Party party = sample();
    const auto name_at = [&](std::size_t offset) { return Archive::field_at(party, offset).name; };
    EXPECT_EQ(name_at(1), "gold");
    EXPECT_EQ(name_at(2), "camps.length");
    EXPECT_EQ(name_at(10), "camps[0].x");
    EXPECT_EQ(name_at(25), "camps[1].y");
    EXPECT_EQ(name_at(27), "flags[1]");
    EXPECT_EQ(Archive::field_at(party, 25).offset, 22U);
    EXPECT_EQ(Archive::field_at(party, saved(party).size()).size, 0U);
}

}  // namespace
}  // namespace foothold
