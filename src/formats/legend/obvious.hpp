#pragma once
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "formats/legend/thing.hpp"

namespace foothold::formats {

/// The things of one layer that share a meaning, by what tells them from the rest.
struct Topic {
    enum class By : std::uint8_t { type, name, property, id, character, layer };

    By by = By::layer;
    std::string layer;
    std::string word;   ///< The property, type, name, id or character.
    std::string value;  ///< Of the property.

    /// Such as "type 'Mob' in layer 'Entities'".
    [[nodiscard]] std::string description() const;
    bool operator<(const Topic& other) const {
        return std::tie(by, layer, word, value) < std::tie(other.by, other.layer, other.word, other.value);
    }
};

struct Guess {
    Topic topic;
    Traits traits = material::unexplained;

    /// "Solid" and "collides" are also said of spikes and ladders, so they yield to any other meaning.
    [[nodiscard]] bool is_vague() const { return traits == material::solid || traits == 0; }
};

/// What the names in one map make plain without a legend.
class ObviousNames {
public:
    explicit ObviousNames(const Map& map);

    [[nodiscard]] Guess guess(const Thing& thing) const;

private:
    [[nodiscard]] std::optional<Traits> traits_of(const Layer& layer) const;
    /// What its type, name and properties say, in that order.
    [[nodiscard]] std::vector<Guess> clues_on(const Thing& thing, const std::string& layer) const;

    bool has_collision_layer_ = false;
};

/// The characters of a text level that has no legend.
[[nodiscard]] const std::vector<Rule>& standard_characters();

}  // namespace foothold::formats
