#pragma once
#include <foothold/behaviour.hpp>

/// Picking monsters out by a flag for each, which is 0 or 1, with no branch to mispredict.
namespace foothold::mind {

/// Monsters that are looked at together.
inline constexpr std::size_t sift_block = 8;

/// Moves those whose flag is 0 to the front, keeps the order of both parts, and gives the count of the first.
/// `spare` has room for as many monsters again.
[[nodiscard]] std::size_t sift(std::span<Monster> monsters, const std::uint8_t* flags, Monster* spare);

/// Lists `first` + i for each flag i that is 1, and gives their count. There are whole blocks of flags, and
/// room for a monster for each.
[[nodiscard]] std::size_t list_flagged(std::span<const std::uint8_t> flags, Monster first, Monster* monsters);

}  // namespace foothold::mind
