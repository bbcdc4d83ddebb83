#include "formats/paint/interpreter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/input/unicode.hpp"
#include "formats/legend/words.hpp"

namespace foothold::formats {
namespace {

bool is_about_characters(const Rule& rule) {
    return rule.selector.kinds == std::vector{LayerKind::text};
}

std::string label_of(const Thing& thing) {
    if (thing.layer.kind == LayerKind::text) return utf8_of(thing.tile.id);
    if (!thing.name().empty()) return std::string(thing.name());
    return thing.type().empty() ? thing.layer.full_name() : std::string(thing.type());
}

Traits traits_by(const Rule& rule, const Thing& thing) {
    if (rule.traits_from.property.empty()) return rule.traits;
    return settled(trait_named(thing.value_of(rule.traits_from)).value_or(material::unexplained));
}

const Rule& obvious_platform() {
    static const Rule rule{.traits = material::one_way,
                           .motion = Motion{.along = {"path"}, .speed = {{"speed"}}, .pause = {{"pause"}}}};
    return rule;
}

bool is_obviously_moving_platform(const Thing& thing) {
    return (names_moving_platform(thing.name()) || names_moving_platform(thing.type()) ||
            names_moving_platform(thing.layer.path.back())) &&
           !thing.property("speed").empty() &&
           (!thing.property("path").empty() || thing.points("path") != nullptr);
}

}  // namespace

Interpreter::Interpreter(const Section& section, const Map& map)
    : section_(section), names_(map), assumes_(section.assume.value_or(true)) {
    const auto is_fixed = [](const Place& place) { return place.kind != Place::Kind::markers; };
    if (section.start && is_fixed(*section.start)) given_roles_ |= role::start;
    if (!section.goals.empty() && std::ranges::all_of(section.goals, is_fixed)) given_roles_ |= role::goal;
    for (const Rule& rule : section.rules) {
        given_roles_ |= rule.traits & (role::start | role::goal);
        names_characters_ |= is_about_characters(rule);
    }
}

std::optional<Meaning> Interpreter::meaning_of(const Thing& thing) {
    static const Rule defaults;
    if (const Rule* rule = thing.first_match(section_.rules)) {
        const Traits traits = traits_by(*rule, thing);
        if (!rule->label.empty()) return Meaning{traits, rule, rule->label};
        const bool is_unexplained = (traits & material::unexplained) != 0;
        return Meaning{traits, rule,
                       is_unexplained ? names_.guess(thing).topic.description() : label_of(thing)};
    }

    const Guess guess = names_.guess(thing);
    if (thing.layer.kind == LayerKind::text) {
        const Rule* rule = thing.first_match(standard_characters());
        if (thing.tile.id == ' ') return Meaning{.rule = rule};
        if (rule == nullptr || !assumes_) return std::nullopt;
        return assume(guess.topic, {rule->traits, rule, label_of(thing)});
    }
    if (guess.traits == material::unexplained || !assumes_) {
        return Meaning{material::unexplained, &defaults, guess.topic.description()};
    }
    if (guess.traits == role::unmodelled && is_obviously_moving_platform(thing))
        return assume(guess.topic, {obvious_platform().traits, &obvious_platform(), label_of(thing)});
    return assume(guess.topic, {guess.traits, &defaults, label_of(thing)});
}

const Motion* Interpreter::motion_of(const Thing& thing) const {
    const Rule* rule = thing.first_match(section_.rules);
    if (rule == nullptr && assumes_ && is_obviously_moving_platform(thing)) rule = &obvious_platform();
    return rule != nullptr && rule->motion ? &*rule->motion : nullptr;
}

Meaning Interpreter::assume(const Topic& topic, Meaning meaning) {
    meaning.traits &= ~given_roles_;
    // The standard characters are a format, and no guess, until a legend gives others.
    const bool is_standard = topic.by == Topic::By::character && !names_characters_;
    if (!is_standard && assumed_.insert(topic).second) {
        assumptions_.push_back(
            meaning.moves()
                ? topic.description() + " is one_way, and moves along its 'path' at 'speed' px a second"
            : meaning.traits == 0 ? topic.description() + " is ignored"
                                  : fmt::format("{} is {}", topic.description(),
                                                fmt::join(words_for(meaning.traits), " and ")));
    }
    return meaning;
}

std::vector<std::string> Interpreter::known_characters() const {
    std::vector<std::string> characters;
    const auto add = [&](const std::vector<Rule>& rules) {
        for (const Rule& rule : rules) {
            if (!is_about_characters(rule)) continue;
            for (const IdRange& range : rule.selector.ids) {
                const std::string character = utf8_of(range.first);
                if (character != " " && std::ranges::count(characters, character) == 0)
                    characters.push_back(character);
            }
        }
    };
    add(section_.rules);
    if (assumes_) add(standard_characters());
    return characters;
}

}  // namespace foothold::formats
