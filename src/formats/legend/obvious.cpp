#include "formats/legend/obvious.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/input/numbers.hpp"
#include "formats/input/unicode.hpp"
#include "formats/legend/words.hpp"
#include "formats/levels.hpp"

namespace foothold::formats {
namespace {

/// Flags such as `ladder = true`. Where several are set, they add up.
std::optional<Guess> guess_from_properties(const Thing& thing, const std::string& layer) {
    std::optional<Guess> found;
    std::optional<Guess> switched_off;
    for (const Properties* properties : thing.property_sets()) {
        for (const auto& [key, ignored] : *properties) {
            const std::optional<Word> word = obvious_word(key);
            if (!word || word->traits == 0 || word->trust == Trust::alone) continue;
            const std::string value(thing.property(key));
            const Topic topic{Topic::By::property, layer, key, value};
            if (value == "false" && word->traits == material::solid) switched_off = Guess{topic, 0};
            if (value != "true" && (word->traits != material::deadly || number_in(value).value_or(0) <= 0))
                continue;
            // The topic is the flag that says most.
            const Traits before = found ? found->traits : 0;
            if (!found || word->traits != material::solid) found = Guess{topic, 0};
            found->traits = settled(before | word->traits);
        }
    }
    return found ? found : switched_off;
}

}  // namespace

std::string Topic::description() const {
    switch (by) {
        case By::property:
            return fmt::format("property {} = {} in layer '{}'", word, value, layer);
        case By::type:
            return fmt::format("type '{}' in layer '{}'", word, layer);
        case By::name:
            return fmt::format("object '{}' in layer '{}'", word, layer);
        case By::id:
            return fmt::format("value {} in layer '{}'", word, layer);
        case By::character:
            return fmt::format("character '{}'", word);
        case By::layer:
            break;
    }
    return fmt::format("layer '{}'", layer);
}

ObviousNames::ObviousNames(const Map& map)
    : has_collision_layer_(std::ranges::any_of(map.layers, [](const Layer& layer) {
          const std::optional<Word> word = obvious_word(layer.path.back());
          return word && word->traits == material::solid && word->trust == Trust::always;
      })) {}

std::optional<Traits> ObviousNames::traits_of(const Layer& layer) const {
    // A layer that still has the editor's name goes by that of its group.
    const auto named = std::find_if_not(layer.path.rbegin(), layer.path.rend(), is_default_name);
    for (const std::string& name : {layer.type, named != layer.path.rend() ? *named : ""}) {
        const std::optional<Word> word = obvious_word(name);
        // Beside a collision layer, "ground" may be only the picture of it.
        if (word && (word->trust == Trust::always || !has_collision_layer_)) return word->traits;
    }
    const auto is_scenery = [this](const std::string& name) {
        return names_scenery(name, has_collision_layer_);
    };
    return layer.is_scenery || std::ranges::any_of(layer.path, is_scenery) ? std::optional<Traits>(0)
                                                                           : std::nullopt;
}

std::vector<Guess> ObviousNames::clues_on(const Thing& thing, const std::string& layer) const {
    std::vector<Guess> clues;
    // Beside a collision layer, a "platform" is as often one that can be jumped through.
    if (const auto word = obvious_word(thing.type());
        word && (word->trust != Trust::alone || !has_collision_layer_)) {
        clues.push_back({{Topic::By::type, layer, std::string(thing.type())}, word->traits});
    }
    // An object that is merely called "rock" could be anything.
    if (const auto word = obvious_word(thing.name()); word && word->trust == Trust::always) {
        clues.push_back({{Topic::By::name, layer, std::string(thing.name())}, word->traits});
    }
    if (auto flagged = guess_from_properties(thing, layer)) clues.push_back(std::move(*flagged));
    return clues;
}

Guess ObviousNames::guess(const Thing& thing) const {
    const LayerKind kind = thing.layer.kind;
    if (kind == LayerKind::text) return {{.by = Topic::By::character, .word = utf8_of(thing.tile.id)}};
    const std::string layer = thing.layer.full_name();
    const Traits of_layer = traits_of(thing.layer).value_or(material::unexplained);
    Guess by_layer{{.layer = layer}, of_layer};
    // The tiles of ladders and spikes are often used again as scenery.
    if (of_layer == 0 && kind == LayerKind::tiles) return by_layer;

    const std::vector<Guess> clues = clues_on(thing, layer);
    if (const auto clue = std::ranges::find_if_not(clues, &Guess::is_vague); clue != clues.end())
        return *clue;
    // Scenery, items, enemies and hazards come in kinds that need no explaining.
    if (of_layer == 0 || (of_layer & (role::item | role::unmodelled | material::deadly)) != 0)
        return by_layer;

    const bool knows_type = !clues.empty() && clues.front().topic.by == Topic::By::type;
    if (!thing.type().empty() && !knows_type) return {{Topic::By::type, layer, std::string(thing.type())}};
    const bool is_open = of_layer == material::unexplained;
    if (!clues.empty()) return is_open || of_layer == material::solid ? clues.back() : by_layer;
    const bool is_marker = (of_layer & (role::start | role::goal)) != 0;
    const bool is_suspect = of_layer == material::solid && hints_at_more_than_solid(thing.name());
    if (!thing.name().empty() && (is_open || is_marker || is_suspect)) {
        return {{Topic::By::name, layer, std::string(thing.name())}};
    }
    // Further values exist because they differ from the first.
    if (kind == LayerKind::int_grid && (is_open || thing.tile.id != 1)) {
        return {{Topic::By::id, layer, std::to_string(thing.tile.id)}};
    }
    return by_layer;
}

const std::vector<Rule>& standard_characters() {
    static const Legend legend = parse_legend({"standard characters", R"(
        [characters]
        ". " = "nothing"
        "#" = "solid"
        "=" = "one_way"
        "^" = "deadly"
        "H" = "ladder"
        "/" = { is = "solid", shape = "slope_up" }
        '\' = { is = "solid", shape = "slope_down" }
        "S" = "start"
        "G" = "goal"
    )"})
                                     .value();
    return legend.common.rules;
}

}  // namespace foothold::formats
