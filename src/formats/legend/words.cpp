#include "formats/legend/words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "formats/input/unicode.hpp"

namespace foothold::formats {
namespace {

struct Synonyms {
    Word meaning;
    const char* words = "";
};

constexpr auto synonyms = std::to_array<Synonyms>({
    {{material::solid}, "collision collider collide collidable solid"},
    {{material::solid, Trust::not_as_layer}, "wall ground floor terrain block dirt stone rock slope"},
    {{material::solid, Trust::alone}, "platform"},
    {{material::one_way}, "oneway onewayplatform jumpthrough jumpthru semisolid"},
    {{material::solid | material::ice}, "ice"},
    {{material::ladder}, "ladder climbable"},
    {{material::rope}, "rope"},
    {{material::water}, "water"},
    {{material::deadly}, "hazard spike lava deadly death deathzone kill killzone danger damage donttouch"},
    {{role::start}, "player playerstart playerspawn mainplayer hero start startpoint spawn spawnpoint"},
    {{role::goal}, "goal exit finish levelend levelexit"},
    {{role::item}, "coin gem item pickup collectable collectible treasure chest"},
    {{role::spring}, "spring trampoline"},
    {{role::unmodelled, Trust::always, true}, "movingplatform elevator"},
    {{role::unmodelled}, "enemy enemies mob monster"},
    {{role::unmodelled | material::solid}, "breakable breakableblock destructible"},
    {{0}, "background bg backdrop decor decoration deco scenery parallax sky shadow"},
});

/// Folded, and without a number or a word such as "layer" at the end.
std::string stem_of(std::string_view name) {
    std::string stem = folded(name);
    stem.erase(stem.find_last_not_of("0123456789") + 1);
    for (const std::string_view filler : {"layer", "tiles", "tile", "objects", "object"}) {
        if (stem.ends_with(filler) && !stem.ends_with("player")) stem.resize(stem.size() - filler.size());
    }
    return stem;
}

/// Splits at punctuation, and before a capital that follows a small letter.
std::vector<std::string> parts_of(std::string_view name) {
    std::vector<std::string> parts(1);
    unsigned char previous = 0;
    for (const unsigned char byte : name) {
        const bool starts_word = std::isupper(byte) != 0 && std::islower(previous) != 0;
        if (starts_word || std::ispunct(byte) != 0 || byte == ' ') parts.emplace_back();
        parts.back() += static_cast<char>(byte);
        previous = byte;
    }
    return parts;
}

}  // namespace

std::optional<Word> obvious_word(std::string_view name) {
    static const auto dictionary = [] {
        std::map<std::string, Word> all;
        for (const auto& [meaning, words] : synonyms) {
            std::istringstream stream(words);
            for (std::string word; stream >> word;) all[word] = all[word + 's'] = meaning;
        }
        return all;
    }();
    const auto found = dictionary.find(stem_of(name));
    return found != dictionary.end() ? std::optional(found->second) : std::nullopt;
}

bool names_scenery(std::string_view name, bool has_collision_layer) {
    bool says_scenery = false;
    for (const std::string& part : parts_of(name)) {
        const std::optional<Word> word = obvious_word(part);
        if (word && word->traits != 0 && word->trust != Trust::not_as_layer) return false;
        // Without a collision layer, the foreground is often what the player walks on.
        const bool is_in_front = stem_of(part) == "foreground" || stem_of(part) == "fg";
        says_scenery |= (word && word->traits == 0) || (is_in_front && has_collision_layer);
    }
    return says_scenery;
}

bool hints_at_more_than_solid(std::string_view name) {
    return std::ranges::any_of(parts_of(name), [](const std::string& part) {
        return (obvious_word(part).value_or(Word{}).traits & ~Traits{material::solid}) != 0;
    });
}

bool names_moving_platform(std::string_view name) {
    return obvious_word(name).value_or(Word{}).moves;
}

bool is_default_name(std::string_view name) {
    return stem_of(name).empty();
}

}  // namespace foothold::formats
