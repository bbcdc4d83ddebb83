#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/legend/traits.hpp"

/// The names that mean the same in nearly every game.
namespace foothold::formats {

/// How far a word can be taken at face value in a map that has a collision layer.
enum class Trust : std::uint8_t {
    always,
    not_as_layer,  ///< A layer of that name may be only a picture.
    alone,         ///< Not at all.
};

struct Word {
    Traits traits = 0;
    Trust trust = Trust::always;
    bool moves = false;  ///< It is a moving platform, which is modelled if its path and speed are given.
};

/// The meaning of a whole name, whatever its case, punctuation, plural or number: "Ladders 2" is a ladder.
[[nodiscard]] std::optional<Word> obvious_word(std::string_view name);

/// Does a part of the name, as in "bg_trees", say that it is scenery, and no other part say otherwise?
[[nodiscard]] bool names_scenery(std::string_view name, bool has_collision_layer);

/// Does a part of the name, as in "lava pit", speak of something that is neither solid nor scenery?
[[nodiscard]] bool hints_at_more_than_solid(std::string_view name);

[[nodiscard]] bool names_moving_platform(std::string_view name);

/// Such as "Tile Layer 1".
[[nodiscard]] bool is_default_name(std::string_view name);

}  // namespace foothold::formats
