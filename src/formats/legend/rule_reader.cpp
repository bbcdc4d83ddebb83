#include "formats/legend/rule_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include <foothold/kit/input.hpp>
#include "formats/document/extent.hpp"
#include "formats/input/numbers.hpp"
#include "formats/input/unicode.hpp"
#include "formats/legend/thing.hpp"

namespace foothold::formats {
namespace {

std::vector<std::string_view> meaning_keys_and(std::vector<std::string_view> keys) {
    keys.insert(keys.end(),
                {"is", "label", "shape", "flips", "speed", "to", "automatic", "needs_support", "moves"});
    return keys;
}

/// An empty list would match everything, which nobody means by it.
std::vector<Field> read_some(const Field& field) {
    std::vector<Field> items = field.one_or_many();
    if (field && items.empty()) field.fail(fmt::format("'{}' is empty", field.key()), "fill it or remove it");
    return items;
}

Patterns read_patterns(const Field& field) {
    Patterns patterns;
    for (const Field& name : read_some(field)) patterns.push_back(pattern_of(name.text().value_or("")));
    return patterns;
}

/// 7, or "0-3, 7".
void read_ids(const Field& field, std::vector<IdRange>& ranges) {
    const std::string text = field.spelling();
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        std::string ends = text.substr(start, end - start);
        std::ranges::replace(ends, '-', ',');
        Node::Packed ids;
        if (scan_numbers(ends, ids) != ends.size() || ids.empty() || ids.size() > 2 ||
            ids.front() > ids.back()) {
            return field.fail(fmt::format("'{}' is not a set of ids", text),
                              R"(write it like 7 or "0-3, 7")");
        }
        ranges.push_back({ids.front(), ids.back()});
        start = end + 1;
    }
}

Selector read_selector(const Field& field) {
    Selector selector{.layers = read_patterns(field["layer"]),
                      .tilesets = read_patterns(field["tileset"]),
                      .names = read_patterns(field["name"]),
                      .types = read_patterns(field["type"])};
    if (const auto kind = field["kind"].choice({"cells", "objects"})) {
        selector.kinds =
            *kind == 0 ? std::vector{LayerKind::tiles, LayerKind::int_grid} : std::vector{LayerKind::objects};
    } else {
        selector.kinds = {LayerKind::tiles, LayerKind::int_grid, LayerKind::objects};
    }
    for (const Field& ids : read_some(field["ids"])) read_ids(ids, selector.ids);
    for (const Field& test : field["where"].entries()) {
        if (test.holds<Node::Table>() || test.holds<Node::List>()) {
            test.fail(fmt::format("'{}' must be one value", test.key()),
                      "write a rule for each value, and put quotes around a name with a point in it");
        }
        selector.where[std::string(test.key())] = test.spelling();
    }
    return selector;
}

/// A constant, or { property = "name", default = constant }. `check` sees the constant.
template <class Check>
Value read_value(const Field& field, Check check) {
    if (!field.holds<Node::Table>()) {
        check(field);
        return {.fallback = field.spelling()};
    }
    field.allow_only({"property", "default"});
    check(field["default"]);
    return {field.required("property").text().value_or(""), field["default"].spelling()};
}

/// A number, or { property = "name", default = number, times = number }.
Amount read_amount(const Field& field, double least = -max_level_pixels, double most = max_level_pixels) {
    if (!field.holds<Node::Table>()) return {{.fallback = field.number(least, most) ? field.spelling() : ""}};
    field.allow_only({"property", "default", "times"});
    const Field fallback = field["default"];
    const double times = field["times"].number(-max_level_pixels, max_level_pixels).value_or(1);
    if (times == 0)
        field["times"].fail("'times' is 0", "give what turns the property into pixels and seconds");
    return {{field.required("property").text().value_or(""),
             fallback.number(-max_level_pixels, max_level_pixels) ? fallback.spelling() : ""},
            times};
}

std::array<Amount, 2> read_amounts(const Field& field) {
    const auto [across, down] = field.pair();
    return {read_amount(across), read_amount(down)};
}

void need_one_of(const Field& table, const std::vector<std::string_view>& keys, std::string_view decided) {
    const auto count = std::ranges::count_if(keys, [&](std::string_view key) { return bool{table[key]}; });
    if (count == 1) return;
    table.fail(fmt::format("'moves' gives {} {}", decided, count == 0 ? "in no way" : "in more than one way"),
               fmt::format("give one of {}", fmt::join(keys, ", ")));
}

Motion read_motion(const Field& field) {
    field.allow_only({"along", "by", "track", "velocity", "left", "right", "top", "bottom", "y_up", "centred",
                      "curved", "loops", "speed", "time", "rate", "pause", "start", "direction"});
    need_one_of(field, {"along", "by", "track", "velocity"}, "the path");
    need_one_of(field, {"speed", "time", "rate", "velocity"}, "the pace");
    Motion motion{.along = read_value(field["along"], [](const Field& /*id_or_name*/) {}),
                  .by = read_amounts(field["by"]),
                  .velocity = read_amounts(field["velocity"]),
                  .y_up = field["y_up"].flag().value_or(false),
                  .is_centred = field["centred"].flag().value_or(false),
                  .is_curved = field["curved"].flag().value_or(false),
                  .loops = field["loops"].flag(),
                  .speed = read_amount(field["speed"], 0),
                  .time = read_amount(field["time"], 0),
                  .rate = read_amount(field["rate"], 0),
                  .pause = read_amount(field["pause"], 0),
                  .start = read_amount(field["start"], 0, 1),
                  .direction = read_amount(field["direction"])};
    for (std::size_t side = 0; side < side_names.size(); ++side)
        motion.limits[side] = read_amount(field[side_names[side]]);
    const std::string track = field["track"].text().value_or("");
    for (std::size_t at = 0; at < track.size();) motion.track += next_character(track, at);
    return motion;
}

Traits read_trait(const Field& field) {
    const std::optional<std::string> word = field.text();
    if (!word) return 0;
    const std::optional<Traits> trait = trait_named(*word);
    if (!trait)
        field.fail(fmt::format("unknown meaning '{}'", *word), suggest(*word, trait_words(), "meanings"));
    return trait.value_or(0);
}

Traits read_traits(const Field& field) {
    Traits traits = 0;
    for (const Field& word : read_some(field)) traits |= read_trait(word);
    return settled(traits);
}

/// Is this a list of [x, y]?
bool is_polygon(const Field& field) {
    if (!field.holds<Node::List>()) return false;
    const std::vector<Field> items = field.list();
    return items.empty() || items.front().holds<double>() ||
           (items.front().holds<Node::List>() &&
            std::ranges::any_of(items.front().list(), &Field::holds<double>));
}

RuleShape read_polygon(const Field& field) {
    RuleShape shape{.outline = {.points = {}}, .in_pixels = true};
    for (const Field& point : field.list()) {
        const auto [x, y] = point.pair();
        shape.outline.points.push_back(read_pixels(x, y));
    }
    if (shape.outline.points.size() < 3) {
        field.fail("a shape needs three corners or more", "write it like [[0, 16], [16, 0], [16, 16]]");
    }
    return shape;
}

}  // namespace

RuleReader::RuleReader(const Field& shapes)
    : named_shapes_{{"box", {RuleShape{}}},
                    {"slope_up", {RuleShape{{{{0, 1}, {1, 0}, {1, 1}}}}}},
                    {"slope_down", {RuleShape{{{{0, 0}, {1, 1}, {0, 1}}}}}}} {
    for (const Field& entry : shapes.entries()) named_shapes_[std::string(entry.key())] = read_shapes(entry);
}

Rule RuleReader::read_rule(const Field& field) const {
    field.allow_only(meaning_keys_and({"layer", "kind", "tileset", "ids", "name", "type", "where"}));
    Rule rule{.selector = read_selector(field)};
    read_meaning(field, rule);
    const auto fits_shapes = [&](IdRange range) {
        return range.last - range.first + 1 == rule.shapes.size();
    };
    if (rule.shapes.size() > 1 &&
        (rule.selector.ids.empty() || !std::ranges::all_of(rule.selector.ids, fits_shapes))) {
        field["shape"].fail(fmt::format("{0} shapes need a range of {0} ids", rule.shapes.size()),
                            "give one shape for all, or one for each id");
    }
    return rule;
}

Rule RuleReader::read_characters(const Field& entry) const {
    Rule rule{.selector = {.kinds = {LayerKind::text}}};
    if (entry.key().empty()) entry.fail("this key has no characters", R"(write it like "#" = "solid")");
    for (std::size_t at = 0; at < entry.key().size();) {
        const char32_t character = next_character(entry.key(), at);
        rule.selector.ids.push_back({character, character});
    }
    if (entry.holds<Node::Table>()) {
        entry.allow_only(meaning_keys_and({}));
        read_meaning(entry, rule);
    } else {
        rule.traits = read_traits(entry);
    }
    if (rule.shapes.size() > 1) entry["shape"].fail("a character has one shape", "give each its own entry");
    return rule;
}

void RuleReader::read_meaning(const Field& field, Rule& rule) const {
    const Field meaning = field.required("is");
    if (meaning.holds<Node::Table>()) {
        rule.traits_from = read_value(meaning, read_trait);
    } else {
        rule.traits = read_traits(meaning);
    }
    rule.label = field["label"].text().value_or("");
    rule.shapes = read_shapes(field["shape"]);
    rule.follows_flips = field["flips"].flag().value_or(true);
    rule.speed =
        read_value(field["speed"], [](const Field& speed) { return speed.number(0, max_spring_speed); });
    rule.destination = read_value((rule.traits & role::teleporter) != 0 ? field.required("to") : field["to"],
                                  [](const Field& /*id_or_name*/) {});
    if (const Field moves = field["moves"]) {
        rule.motion = read_motion(moves);
        if (rule.traits_from.property.empty() && (rule.traits == 0 || (rule.traits & ~Traits{floors}) != 0))
            meaning.fail("only a plain floor can move",
                         R"(make it "one_way", "no_drop" or "solid", or else "unmodelled" without 'moves')");
    }
    rule.automatic = field["automatic"].flag().value_or(true);
    rule.needs_support = field["needs_support"].flag().value_or(true);
}

std::vector<RuleShape> RuleReader::read_shapes(const Field& field) const {
    if (is_polygon(field)) return {read_polygon(field)};
    std::vector<RuleShape> shapes;
    for (const Field& item : field.one_or_many()) {
        if (item.holds<Node::List>()) {
            shapes.push_back(read_polygon(item));
            continue;
        }
        std::vector<std::string_view> names;
        for (const auto& [name, named] : named_shapes_) names.push_back(name);
        if (const auto index = item.choice(names)) {
            std::ranges::copy(named_shapes_.find(names[*index])->second, std::back_inserter(shapes));
        }
        if (shapes.size() > max_shapes_in_a_rule) {
            field.fail(fmt::format("this is over the limit of {} shapes", max_shapes_in_a_rule),
                       "split the list");
            break;
        }
    }
    return shapes;
}

}  // namespace foothold::formats
