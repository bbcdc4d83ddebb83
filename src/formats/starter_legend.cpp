#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/document/code_table.hpp"
#include "formats/input/unicode.hpp"
#include "formats/legend/obvious.hpp"
#include "formats/levels.hpp"

namespace foothold::formats {
namespace {

std::string in_quotes(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') literal += '\\';
        literal += is_control(byte) ? fmt::format("\\u{:04X}", static_cast<int>(byte)) : std::string(1, byte);
    }
    return literal + '"';
}

std::string spell(Traits traits) {
    const std::vector<std::string_view> words = words_for(traits);
    const std::string list = fmt::format("\"{}\"", fmt::join(words, "\", \""));
    return words.size() == 1 ? list : "[" + list + "]";
}

std::string spell_rule(const Guess& guess) {
    const Topic& topic = guess.topic;
    std::string test;
    if (topic.by == Topic::By::property)
        test = fmt::format("where = {{ {} = {} }}\n", in_quotes(topic.word), in_quotes(topic.value));
    if (topic.by == Topic::By::type) test = fmt::format("type = {}\n", in_quotes(topic.word));
    if (topic.by == Topic::By::name) test = fmt::format("name = {}\n", in_quotes(topic.word));
    if (topic.by == Topic::By::id) test = fmt::format("ids = {}\n", topic.word);
    return fmt::format("\n[[rule]]\nlayer = {}\n{}is = {}\n", in_quotes(topic.layer), test,
                       spell(guess.traits));
}

/// Orders rules so that the first to match is the one that ObviousNames would choose.
int precedence_of(const Guess& guess) {
    if (guess.topic.by == Topic::By::layer) return 5;
    if (guess.traits == material::unexplained) return guess.topic.by == Topic::By::type ? 1 : 4;
    if (guess.is_vague()) return guess.traits == 0 ? 2 : 3;
    return 0;
}

/// One for each topic.
std::vector<Guess> guesses_for(const Document& document) {
    std::map<Topic, Traits> topics;
    for (const Map& map : document.maps) {
        const ObviousNames names(map);
        const auto add = [&](const Thing& thing) {
            const Guess guess = names.guess(thing);
            topics.try_emplace(guess.topic, guess.traits);
        };
        for (const Layer& layer : map.layers) {
            for (const auto& [code, count] : census(layer)) add({map, layer, layer.palette.look_up(code)});
            for (const Object& object : layer.objects) {
                if (!object.is_label) add({map, layer, object.tile, &object});
            }
        }
    }
    std::vector<Guess> guesses;
    guesses.reserve(topics.size());
    for (const auto& [topic, traits] : topics) guesses.push_back({topic, traits});
    std::ranges::stable_sort(guesses, {}, precedence_of);
    return guesses;
}

/// The standard characters that have a shape are left to their standard meaning.
std::string spell_characters(const Map& map) {
    std::string table = "\n[characters]\n";
    for (const auto& [code, count] : census(map.layers.front())) {
        const Rule* rule = Thing{map, map.layers.front(), {.id = code}}.first_match(standard_characters());
        if (rule != nullptr && !rule->shapes.empty()) continue;
        table += fmt::format("{} = {}\n", in_quotes(utf8_of(code)),
                             spell(rule != nullptr ? rule->traits : material::unexplained));
    }
    return table;
}

}  // namespace

std::string starter_legend(const Document& document) {
    const std::vector<std::string_view> words = trait_words();
    const auto middle = words.begin() + std::ssize(words) / 2;
    std::string text = fmt::format(
        R"(# Replace each "unexplained" by what it is, and look over the rest. The first rule that matches decides.
# Meanings: {},
# {}.
# "nothing" is scenery. "unmodelled" is a mechanic that might open a way, such as a key.
# A floor becomes a moving platform with: moves = {{ along = {{ property = "path" }}, speed = 60 }}

# For a level that marks no start or goal:
# start = {{ cell = [1, 1] }}
# goal = {{ edge = "right" }}

# Each edge is "wall", "open", "deadly" or "wrap":
# edges = {{ left = "wall", right = "wall", top = "wall", bottom = "deadly" }}
)",
        fmt::join(words.begin(), middle, ", "), fmt::join(middle, words.end(), ", "));
    if (document.format == Format::text) return text + spell_characters(document.maps.front());
    for (const Guess& guess : guesses_for(document)) text += spell_rule(guess);
    return text;
}

}  // namespace foothold::formats
