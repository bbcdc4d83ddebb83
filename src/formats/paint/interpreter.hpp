#pragma once
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/legend/obvious.hpp"

namespace foothold::formats {

/// What one thing means.
struct Meaning {
    Traits traits = 0;
    const Rule* rule = nullptr;  ///< The settings that go with `traits`; null only if there are none.
    std::string label;           ///< What reports call it.

    /// Only a plain floor can. The meaning of anything else may have come from a property.
    [[nodiscard]] bool moves() const {
        return rule != nullptr && rule->motion && (traits & ~Traits{floors}) == 0;
    }
};

/// Gives things their meanings: by the legend's rules, or else by obvious names, or else as unexplained.
class Interpreter {
public:
    /// `section` must outlive it.
    Interpreter(const Section& section, const Map& map);

    /// Nothing for a character that is not known.
    [[nodiscard]] std::optional<Meaning> meaning_of(const Thing& thing);

    /// Null unless it is a moving platform. Unlike meaning_of(), it notes no assumption.
    [[nodiscard]] const Motion* motion_of(const Thing& thing) const;

    /// A line for each meaning that no rule gave, in the order met.
    [[nodiscard]] const std::vector<std::string>& assumptions() const { return assumptions_; }
    [[nodiscard]] std::vector<std::string> known_characters() const;

private:
    [[nodiscard]] Meaning assume(const Topic& topic, Meaning meaning);

    const Section& section_;
    ObviousNames names_;
    bool assumes_;
    bool names_characters_ = false;
    Traits given_roles_ = 0;  ///< The start and the goal, if the legend says where they are.
    std::set<Topic> assumed_;
    std::vector<std::string> assumptions_;
};

}  // namespace foothold::formats
