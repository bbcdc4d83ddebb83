#include "formats/legend/obvious.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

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
    for (const std::string& name : {layer.type, layer.path.back()}) {
        const std::optional<Word> word = obvious_word(name);
        if (!word) continue;
        // Beside a collision layer, "ground" may be only the picture of it.
        if (word->trust == Trust::always || !has_collision_layer_) return word->traits;
    }
    // A group passes its meaning on to layers that have no name of their own.
    for (const std::string& name : layer.path | std::views::reverse) {
        if (names_scenery(name, has_collision_layer_)) return 0;
        const std::optional<Word> word = obvious_word(name);
        if (word && word->trust == Trust::always) return word->traits;
        if (!is_default_name(name)) break;
    }
    const bool in_scenery_group = std::ranges::any_of(
        layer.path, [&](const std::string& name) { return names_scenery(name, has_collision_layer_); });
    return layer.is_scenery || in_scenery_group ? std::optional<Traits>(0) : std::nullopt;
}

Guess ObviousNames::guess(const Thing& thing) const {
    if (thing.layer.kind == LayerKind::text)
        return {{.by = Topic::By::character, .word = utf8_of(thing.tile.id)}};
    const std::string layer = thing.layer.full_name();
    const std::optional<Traits> of_layer = traits_of(thing.layer);
    const Guess by_layer{{.layer = layer}, of_layer.value_or(material::unexplained)};
    // The tiles of walls are often used again behind them.
    if (of_layer == 0 && thing.layer.kind == LayerKind::tiles) return by_layer;

    const Topic by_type{Topic::By::type, layer, std::string(thing.type())};
    const Topic by_name{Topic::By::name, layer, std::string(thing.name())};
    std::optional<Guess> own;
    for (const Topic& topic : {by_type, by_name}) {
        const std::optional<Word> word = obvious_word(topic.word);
        if (!word || (own && own->traits != material::solid)) continue;
        // Among solid things, a "platform" is most often one that can be jumped through.
        if (word->trust != Trust::alone || !has_collision_layer_) own = Guess{topic, word->traits};
    }
    if (const auto flagged = guess_from_properties(thing, layer)) {
        // "Collides" is also said of spikes and ladders.
        const bool says_little = flagged->traits == material::solid || flagged->traits == 0;
        if (!says_little ||
            own.value_or(Guess{{}, of_layer.value_or(material::solid)}).traits == material::solid) {
            return *flagged;
        }
    }
    if (own && (own->traits != material::solid || of_layer.value_or(material::solid) == material::solid ||
                thing.layer.kind != LayerKind::tiles)) {
        return *own;
    }
    if (of_layer == 0 || own) return by_layer;
    if (thing.object != nullptr && thing.object->is_label) return {by_name, 0};

    const bool holds_any_kind =
        (of_layer.value_or(0) & (role::item | role::unmodelled | material::deadly)) != 0;
    if (!thing.type().empty() && !holds_any_kind) return {by_type};
    const bool holds_one_thing = (of_layer.value_or(0) & (role::start | role::goal)) != 0;
    if (!thing.name().empty() && (!of_layer || holds_one_thing)) return {by_name};
    // Further values are there because they differ from the first.
    if (thing.layer.kind == LayerKind::int_grid && (!of_layer || thing.tile.id != 1) && !holds_any_kind) {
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
